package dev.stoker.rules.figure;

import dev.stoker.rules.quantity.Amount;

/** The job saves state to resume from, and not only tuned weights, so the checkpoint tables apply. */
public record FullSaves(Amount size) {}
