package dev.stoker.formats.request;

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
 * @param hash The SHA-256 of the record. Absent from a dry run.
 * @param previousHash The hash of the tenant's record before this one. Absent from a dry run.
 * @param labels The workload's labels, if it has any.
 * @param against The stored version of the workload that was judged. For a spec in the request, it is
 *     present only if that is the latest version's spec and this is no dry run.
 */
public record RecordHeader(
        @Nullable String id,
        String kind,
        String workloadName,
        @Nullable Integer version,
        @Nullable Instant createdAt,
        String ruleSet,
        @Nullable String hash,
        @Nullable String previousHash,
        @Nullable Map<String, String> labels,
        @Nullable WorkloadVersion against) {

    /** The same header, once the store has given the record its place. */
    public RecordHeader stored(String id, int version, Instant createdAt, String hash, String previousHash) {
        return new RecordHeader(
                id, kind, workloadName, version, createdAt, ruleSet, hash, previousHash, labels, against);
    }
}
