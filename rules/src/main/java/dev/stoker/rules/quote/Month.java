package dev.stoker.rules.quote;

import dev.stoker.rules.quantity.Amount;

/** The length of a billing month. */
public record Month(Amount length) {}
