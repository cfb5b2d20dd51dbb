package dev.stoker.api.record;

import dev.stoker.advisor.Advisor;
import dev.stoker.api.access.Caller;
import dev.stoker.api.http.Refusal;
import dev.stoker.db.AuditStore;
import dev.stoker.db.RecordKind;
import dev.stoker.db.RecordSummary;
import dev.stoker.db.StoredRecord;
import dev.stoker.formats.request.ResolvedWorkload;
import dev.stoker.formats.request.StoredWorkloads;
import dev.stoker.formats.request.WorkloadVersion;
import dev.stoker.input.document.Documents;
import dev.stoker.input.document.InvalidInput;
import dev.stoker.text.Spelling;
import java.util.Objects;
import org.springframework.stereotype.Component;

/** Finds the workload that a request names, within the caller's tenant. */
@Component
public final class Workloads {

    private final AuditStore store;
    private final RecordFinder records;
    private final Advisor advisor;

    Workloads(AuditStore store, RecordFinder records, Advisor advisor) {
        this.store = store;
        this.records = records;
        this.advisor = advisor;
    }

    /** The workloads that this caller can name. An unknown one is refused with 404. */
    public StoredWorkloads of(Caller caller) {
        return reference -> {
            String name = reference.workloadName();
            if (name != null) {
                return namedBy("workloadName", latest(caller, name));
            }
            String id = Objects.requireNonNull(reference.recommendationId());
            return namedBy("recommendationId", records.find(caller, RecordKind.RECOMMENDATION, id));
        };
    }

    /** A workload's newest recommendation. Refuses with 404 if it has none. */
    public StoredRecord latest(Caller caller, String workloadName) {
        return store.records().latest(caller.tenant(), workloadName).orElseThrow(() -> unknown(workloadName));
    }

    /** The spec of a stored recommendation, as today's rules read it. */
    public ResolvedWorkload specOf(StoredRecord recommendation) {
        return ResolvedWorkload.read(advisor, Documents.read(recommendation.input()), "");
    }

    static WorkloadVersion versionOf(StoredRecord recommendation) {
        RecordSummary summary = recommendation.summary();
        return new WorkloadVersion(summary.id().toString(), summary.version());
    }

    public static Refusal unknown(String workloadName) {
        return Refusal.notFound("There is no workload named " + Spelling.excerpt(workloadName)
                + ". Post a spec with that name to /v1/recommendations first.");
    }

    /** A stored spec's own fields are not in the request, so its faults go under the field that named it. */
    @SuppressWarnings("UnusedException") // Its message is all that it has.
    private ResolvedWorkload namedBy(String field, StoredRecord recommendation) {
        try {
            return specOf(recommendation).storedAs(versionOf(recommendation));
        } catch (InvalidInput outdated) {
            throw new InvalidInput(
                    field, "Today's rules refuse this stored spec, so post a corrected one. " + outdated.getMessage());
        }
    }
}
