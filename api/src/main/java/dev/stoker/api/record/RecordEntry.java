package dev.stoker.api.record;

import dev.stoker.db.RecordSummary;
import dev.stoker.evaluation.preflight.fact.Verdict;
import java.time.Instant;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A record in a list, without its answer.
 *
 * @param id Names the record for good.
 * @param kind `recommendation`, `preflight` or `quote`.
 * @param workloadName The workload that it is about.
 * @param version Counts the workload's records of this kind, from 1.
 * @param createdAt When it was stored.
 * @param ruleSet The digest of the rules that answered.
 * @param verdict A pre-flight's verdict.
 * @param labels The workload's labels.
 * @param caller Who asked.
 * @param build The build of Stoker that answered.
 * @param sequence Its place in the tenant's chain, from 1.
 * @param hash Its SHA-256.
 * @param previousHash The hash of the tenant's record before it.
 */
public record RecordEntry(
        String id,
        String kind,
        String workloadName,
        int version,
        Instant createdAt,
        String ruleSet,
        @Nullable Verdict verdict,
        Map<String, String> labels,
        String caller,
        String build,
        long sequence,
        String hash,
        String previousHash) {

    public static RecordEntry of(RecordSummary summary) {
        return new RecordEntry(
                summary.id().toString(),
                summary.kind().id(),
                summary.workloadName(),
                summary.version(),
                summary.createdAt(),
                summary.ruleSet(),
                knownVerdict(summary.verdict()),
                new TreeMap<>(summary.labels()),
                summary.caller(),
                summary.build(),
                summary.sequence(),
                summary.hash(),
                summary.previousHash());
    }

    /** A later release's record may have a verdict that the contract does not list, which is left out. */
    private static @Nullable Verdict knownVerdict(@Nullable String id) {
        return Arrays.stream(Verdict.values())
                .filter(verdict -> verdict.id().equals(id))
                .findFirst()
                .orElse(null);
    }
}
