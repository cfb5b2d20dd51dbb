package dev.stoker.rules.preflight;

import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.Storage;

/** A storage of a plan that could hold a role. */
public record Contender(Role role, Storage storage) {}
