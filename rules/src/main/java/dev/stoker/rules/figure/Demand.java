package dev.stoker.rules.figure;

import dev.stoker.rules.quantity.Amount;

/** The estimate that was chosen. */
public record Demand(Amount rate, boolean known) {}
