package dev.stoker.rules.placement;

import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.storage.Role;

/** The bytes that a role keeps, with no headroom. */
public record Holding(Role role, Amount size) {}
