package dev.stoker.rules.engine;

/** A fact, with the id of the rule that was firing when the engine received it. */
public record Recorded<T>(T fact, String rule) {}
