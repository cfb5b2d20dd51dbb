package dev.stoker.rules.requirement;

import dev.stoker.rules.storage.Tier;

/**
 * The tier that is aimed at.
 *
 * @param least the tier whose derived figures a storage must reach, or fail
 */
public record Goal(Tier tier, Tier least) {}
