package dev.stoker.db;

import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A record without its input and answer.
 *
 * @param sequence its place in the tenant's chain, from 1
 */
public record RecordSummary(
        UUID id,
        RecordKind kind,
        String workloadName,
        int version,
        Instant createdAt,
        String ruleSet,
        @Nullable String verdict,
        Map<String, String> labels,
        String caller,
        String build,
        long sequence,
        String hash,
        String previousHash) {}
