package dev.stoker.rules.quote;

/** The evaluation is for a quote. */
public record Quoting() {}
