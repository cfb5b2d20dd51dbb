package dev.stoker.rules.prediction;

/** A scenario for which predictions are wanted. */
public record Outlook(Scenario scenario) {}
