package dev.stoker.rules.preflight;

/** The tier achieved, when it can be told. */
public record Achievement(AchievedTier tier) {}
