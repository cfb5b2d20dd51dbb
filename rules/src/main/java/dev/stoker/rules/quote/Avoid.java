package dev.stoker.rules.quote;

import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.Trait;

/** A quote buys no storage with this trait for this role. */
public record Avoid(Role role, Trait trait) {}
