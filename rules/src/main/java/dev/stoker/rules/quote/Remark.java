package dev.stoker.rules.quote;

import dev.stoker.rules.storage.Role;

/** Something to tell the buyer of the storage that holds a role. */
public record Remark(Role role, String message) {}
