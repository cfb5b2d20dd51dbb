package dev.stoker.rules.quote;

import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.StorageKind;

/** A role shares no storage of this kind with another. */
public record Apart(Role role, StorageKind kind) {}
