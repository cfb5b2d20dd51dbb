package dev.stoker.rules.placement;

import dev.stoker.rules.storage.Role;

/** The workload has data of this role. */
public record Needed(Role role) {}
