package dev.stoker.rules.quote;

import dev.stoker.rules.quantity.Amount;

/** The bytes of the dataset that one billed request moves. */
public record DatasetRequest(Amount size) {}
