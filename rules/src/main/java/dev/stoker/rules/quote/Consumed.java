package dev.stoker.rules.quote;

import dev.stoker.rules.quantity.Amount;

/** The bytes of the dataset that a job takes in a month, whether from a cache or not. */
public record Consumed(Amount bytes, String why) {}
