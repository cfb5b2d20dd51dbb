package dev.stoker.rules.preflight;

import dev.stoker.rules.storage.Tier;

/** A check would fail if the spec stated this tier. */
public record Missed(Tier tier) {}
