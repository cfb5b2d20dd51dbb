package dev.stoker.rules.placement;

import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.StorageKind;

/** The kind of storage that is recommended for a role. */
public record Placement(Role role, StorageKind kind) {}
