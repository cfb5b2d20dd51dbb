package dev.stoker.rules.preflight;

import dev.stoker.rules.input.Named;

/** The highest tier at which no check would fail. */
public enum AchievedTier implements Named {
    NONE,
    GOOD,
    BETTER,
    BEST
}
