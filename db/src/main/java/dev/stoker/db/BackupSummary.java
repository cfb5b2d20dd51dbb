package dev.stoker.db;

import java.util.Map;

/**
 * What a backup holds.
 *
 * @param chains each tenant's chain, by tenant
 */
public record BackupSummary(Map<String, Verification> chains, int ruleSets) {}
