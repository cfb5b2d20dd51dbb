package dev.stoker.rules.quote;

/** The option that the rules recommend. */
public record Pick(Priced priced, String reason) {}
