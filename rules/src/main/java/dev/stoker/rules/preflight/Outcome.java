package dev.stoker.rules.preflight;

/** The verdict, once the rules have reached it. */
public record Outcome(Verdict verdict) {}
