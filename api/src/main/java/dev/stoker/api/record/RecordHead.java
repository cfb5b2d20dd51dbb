package dev.stoker.api.record;

import dev.stoker.db.Stamp;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The record fields, which stand in front of every answer's own.
 *
 * @param id Names the record for good. Absent from a dry run.
 * @param kind `recommendation`, `preflight` or `quote`.
 * @param workloadName The workload that the answer is about.
 * @param version Counts the workload's records of this kind, from 1. Absent from a dry run.
 * @param createdAt When the record was stored. Absent from a dry run.
 * @param ruleSet The digest of the rules that answered.
 * @param hash The SHA-256 that seals the record. Absent from a dry run.
 * @param previousHash The hash of the tenant's record before this one. Absent from a dry run.
 * @param labels The workload's labels, if it has any.
 */
public record RecordHead(
        @Nullable String id,
        String kind,
        String workloadName,
        @Nullable Integer version,
        @Nullable Instant createdAt,
        String ruleSet,
        @Nullable String hash,
        @Nullable String previousHash,
        @Nullable Map<String, String> labels) {

    static RecordHead ofDryRun(Decision decision, String ruleSet) {
        return new RecordHead(
                null,
                decision.kind().id(),
                decision.workloadName(),
                null,
                null,
                ruleSet,
                null,
                null,
                decision.spec().labels());
    }

    RecordHead stamped(Stamp stamp) {
        return new RecordHead(
                stamp.id().toString(),
                kind,
                workloadName,
                stamp.version(),
                stamp.createdAt(),
                ruleSet,
                stamp.hash(),
                stamp.previousHash(),
                labels);
    }
}
