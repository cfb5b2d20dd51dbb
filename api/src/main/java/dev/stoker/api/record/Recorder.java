package dev.stoker.api.record;

import static java.util.Objects.requireNonNull;

import dev.stoker.api.access.Caller;
import dev.stoker.api.http.RawBody;
import dev.stoker.api.http.RequestLog;
import dev.stoker.db.Appended;
import dev.stoker.db.AuditStore;
import dev.stoker.db.Draft;
import dev.stoker.db.KeyedRequest;
import dev.stoker.db.RecordKind;
import dev.stoker.db.RecordSummary;
import dev.stoker.db.Stamp;
import dev.stoker.formats.request.AnswerJson;
import dev.stoker.formats.request.AnswerKind;
import dev.stoker.formats.request.Decision;
import dev.stoker.formats.request.RecordHeader;
import dev.stoker.input.spec.SpecDigest;
import dev.stoker.rules.workload.WorkloadSpec;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.info.BuildProperties;
import org.springframework.stereotype.Component;

/** The one way in which an answer of any kind is stored. */
@Component
public final class Recorder {

    private final AuditStore store;
    private final DecisionMetrics metrics;
    private final String build;

    Recorder(AuditStore store, DecisionMetrics metrics, BuildProperties build) {
        this.store = store;
        this.metrics = metrics;
        this.build = build.getVersion() + "+"
                + requireNonNull(build.getTime())
                        .truncatedTo(ChronoUnit.SECONDS)
                        .toString()
                        .replaceAll("[-:]", "");
    }

    /**
     * Returns once the record is committed, unless this is a dry run or repeats an earlier record.
     *
     * @param decide reads the body and runs the rules; not called if the body's idempotency key has been answered
     */
    public Recorded record(Caller caller, RawBody body, boolean dryRun, Supplier<Decision> decide) {
        if (dryRun) {
            Decision decision = decide.get();
            byte[] json = decision.dryRunJson();
            countAndLog(decision, decision.header(), "dry-run", null);
            return new Recorded(json, null, false);
        }
        Optional<Appended> first = body.idempotencyKey()
                .flatMap(key -> store.records().firstAnswer(caller.tenant(), caller.name(), key, body::requestDigest));
        if (first.isPresent()) {
            return retried(first.get());
        }
        Decision decision = decide.get();
        KeyedRequest keyed = body.idempotencyKey()
                .map(key -> new KeyedRequest(key, body.requestDigest()))
                .orElse(null);
        return append(caller, againstLatest(caller, decision), keyed);
    }

    private Recorded retried(Appended first) {
        RecordSummary summary = first.record().summary();
        metrics.countAnswer(summary.kind().id(), "retry");
        log("retry", summary.kind().id(), summary.workloadName(), summary.id());
        return Recorded.of(first.record(), first.created());
    }

    /** A spec in a request that is its workload's latest version is that version, and so gives the same record. */
    private Decision againstLatest(Caller caller, Decision decision) {
        if (decision.kind() == AnswerKind.RECOMMENDATION || decision.workload().stored() != null) {
            return decision;
        }
        WorkloadSpec spec = decision.workload().spec();
        return store.records()
                .latest(caller.tenant(), SpecDigest.workloadName(spec))
                .filter(latest -> Arrays.equals(latest.input(), AnswerJson.write(spec)))
                .map(latest -> decision.against(Workloads.versionOf(latest)))
                .orElse(decision);
    }

    private Recorded append(Caller caller, Decision decision, @Nullable KeyedRequest keyed) {
        RecordHeader header = decision.header();
        byte[] answer = decision.answerJson();
        var draft = new Draft(
                caller.tenant(),
                caller.name(),
                new RecordKind(header.kind()),
                header.workloadName(),
                Objects.requireNonNullElse(header.labels(), Map.of()),
                decision.inputJson(),
                header.ruleSet(),
                build,
                decision.verdict(),
                stamp -> AnswerJson.join(AnswerJson.write(stamped(header, stamp)), answer));
        Appended appended = store.append(draft, keyed);
        if (appended.retry()) {
            return retried(appended);
        }
        countAndLog(
                decision,
                header,
                appended.created() ? "stored" : "repeat",
                appended.record().summary().id());
        return Recorded.of(appended.record(), appended.created());
    }

    private static RecordHeader stamped(RecordHeader header, Stamp stamp) {
        return header.stored(
                stamp.id().toString(), stamp.version(), stamp.createdAt(), stamp.hash(), stamp.previousHash());
    }

    private void countAndLog(Decision decision, RecordHeader header, String outcome, @Nullable UUID id) {
        metrics.count(decision, outcome);
        log(outcome, header.kind(), header.workloadName(), id);
    }

    private static void log(String outcome, String kind, String workloadName, @Nullable UUID id) {
        RequestLog.note("outcome", outcome);
        RequestLog.note("kind", kind);
        RequestLog.note("workloadName", workloadName);
        if (id != null) {
            RequestLog.note("recordId", id.toString());
        }
    }
}
