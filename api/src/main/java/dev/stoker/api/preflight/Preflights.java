package dev.stoker.api.preflight;

import dev.stoker.api.access.Caller;
import dev.stoker.api.http.RawBody;
import dev.stoker.api.record.Decision;
import dev.stoker.api.record.Recorded;
import dev.stoker.api.record.Recorder;
import dev.stoker.api.record.Workloads;
import dev.stoker.api.terraform.PlanReader;
import dev.stoker.db.RecordKind;
import dev.stoker.rules.Advisor;
import dev.stoker.rules.input.Binder;
import dev.stoker.rules.input.Bound;
import dev.stoker.rules.input.Fault;
import dev.stoker.rules.input.InvalidInput;
import dev.stoker.rules.plan.Plan;
import dev.stoker.rules.preflight.Preflight;
import dev.stoker.rules.preflight.PreflightInput;
import dev.stoker.rules.preflight.StatedStorage;
import dev.stoker.rules.storage.Role;
import dev.stoker.rules.workload.WorkloadSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Judges storage, stated or planned, and records the answer. */
@Component
public final class Preflights {

    private static final String WORKLOAD = "workload";
    private static final String STORAGE = "storage";

    private final Advisor advisor;
    private final Workloads workloads;
    private final Recorder recorder;
    private final PlanReader plans;

    Preflights(Advisor advisor, Workloads workloads, Recorder recorder) {
        this.advisor = advisor;
        this.workloads = workloads;
        this.recorder = recorder;
        this.plans = new PlanReader(advisor.offerings(), advisor.machines());
    }

    /** The workload is looked up first, so that a wrong name costs no upload. */
    public Recorded judgePlan(Caller caller, PlanQuery query, RawBody body, boolean dryRun) {
        WorkloadSpec workload = workloads.resolve(caller, query.workloadName(), query.recommendationId());
        Plan plan = plans.read(body.stream(), query.addressesByRole());
        return judge(caller, PreflightInput.planned(workload, query.roles(), plan), dryRun);
    }

    /** The workload and the storage have readers of their own. The faults of all three are refused together. */
    Recorded judgeStated(Caller caller, JsonNode document, boolean dryRun) {
        if (document.has("format_version")) {
            throw new InvalidInput("", "This is Terraform's output. Send a plan to /v1/preflights/terraform.");
        }
        Bound<PreflightRequest> envelope = Binder.attempt(withoutParts(document), PreflightRequest.class, "");
        List<Fault> faults = new ArrayList<>(envelope.faults());
        PreflightRequest request = envelope.value();
        if (request == null) {
            throw new InvalidInput(faults);
        }
        List<StatedStorage> storage = attempt(() -> advisor.readStorage(document.path(STORAGE)), faults);
        WorkloadSpec workload = attempt(
                () -> workloads.resolve(
                        caller, document.path(WORKLOAD), request.workloadName(), request.recommendationId()),
                faults);
        if (workload == null || storage == null || !faults.isEmpty()) {
            throw new InvalidInput(faults);
        }
        List<Role> roles = Objects.requireNonNullElse(request.roles(), List.of());
        return judge(caller, PreflightInput.stated(workload, roles, storage), dryRun);
    }

    private Recorded judge(Caller caller, PreflightInput input, boolean dryRun) {
        Preflight answer = advisor.preflight(input);
        var decision = new Decision(
                RecordKind.PREFLIGHT,
                input.workload(),
                input,
                answer,
                answer.verdict().id(),
                answer.rules());
        return recorder.record(caller, decision, dryRun);
    }

    private static JsonNode withoutParts(JsonNode document) {
        if (!(document instanceof ObjectNode fields)) {
            return document;
        }
        ObjectNode envelope = fields.objectNode().setAll(fields).without(WORKLOAD);
        envelope.putArray(STORAGE);
        return envelope;
    }

    private static <T> @Nullable T attempt(Supplier<T> reader, List<Fault> faults) {
        try {
            return reader.get();
        } catch (InvalidInput invalid) {
            faults.addAll(invalid.faults());
            return null;
        }
    }
}
