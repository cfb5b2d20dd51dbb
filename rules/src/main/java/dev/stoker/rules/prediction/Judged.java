package dev.stoker.rules.prediction;

/** The scenario that findings speak of. */
public record Judged(Scenario scenario) {}
