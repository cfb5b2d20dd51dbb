package dev.stoker.evaluation.sizing;

import dev.stoker.evaluation.runtime.Engine;
import dev.stoker.evaluation.runtime.InsertedFact;
import dev.stoker.evaluation.runtime.Session;
import dev.stoker.evaluation.sizing.assumption.Assumption;
import dev.stoker.evaluation.sizing.assumption.DraftSpec;
import dev.stoker.evaluation.sizing.cluster.InCluster;
import dev.stoker.evaluation.sizing.placement.HousePreference;
import dev.stoker.evaluation.sizing.placement.NeededRole;
import dev.stoker.evaluation.sizing.placement.PlacementRound;
import dev.stoker.input.benchmark.BenchmarkResults;
import dev.stoker.input.manifest.Manifests;
import dev.stoker.input.plan.Plan;
import dev.stoker.input.spec.SpecFields;
import dev.stoker.rules.engine.Phase;
import dev.stoker.rules.figure.Label;
import dev.stoker.rules.placement.Preference;
import dev.stoker.rules.storage.Role;
import dev.stoker.rules.workload.Job;
import dev.stoker.rules.workload.WorkloadSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** Takes a workload through the phases of the rules. Recommendations, pre-flights and quotes all start here. */
public final class Sizer {

    private final Engine engine;

    public Sizer(Engine engine) {
        this.engine = engine;
    }

    /** For a question to the rules that needs no sizing. */
    public Engine engine() {
        return engine;
    }

    /**
     * Runs the rules up to and including a phase, and reads the result.
     *
     * @param given facts that say what kind of evaluation this is, such as {@link Recommending} or {@code Located}
     */
    public <T> T run(WorkloadSpec stated, List<?> given, Phase.Step last, Function<Session, T> reader) {
        return engine.evaluate(isExtended(stated, given), session -> {
            insertSections(session, withAssumptions(session, stated));
            return advance(session, given, last, reader);
        });
    }

    /** The same for facts that other runs worked out, such as the loads of several workloads on one storage. */
    public <T> T run(List<?> given, Phase.Step last, Function<Session, T> reader) {
        return engine.evaluate(true, session -> advance(session, given, last, reader));
    }

    private static boolean isExtended(WorkloadSpec spec, List<?> given) {
        return Stream.of(spec.preparation(), spec.inference(), spec.rag(), spec.workloads(), spec.users())
                        .anyMatch(Objects::nonNull)
                || given.stream()
                        .anyMatch(fact -> fact instanceof InCluster
                                || fact instanceof Plan
                                || fact instanceof Manifests
                                || fact instanceof BenchmarkResults);
    }

    private static <T> T advance(Session session, List<?> given, Phase.Step last, Function<Session, T> reader) {
        given.forEach(session::insert);
        session.settle();
        for (Phase.Step step : Phase.Step.values()) {
            if (step.compareTo(last) > 0) {
                break;
            }
            session.enter(step);
            if (step == Phase.Step.SIZED) {
                place(session);
                session.recorded(Preference.class).stream()
                        .filter(InsertedFact::house)
                        .forEach(each -> session.insert(new HousePreference(each.fact(), each.rule())));
            }
        }
        return reader.apply(session);
    }

    private static WorkloadSpec withAssumptions(Session session, WorkloadSpec stated) {
        WorkloadSpec spec = stated;
        int applied = 0;
        for (DraftSpec.Pass pass : DraftSpec.Pass.values()) {
            session.insert(new DraftSpec(pass, spec));
            session.settle();
            List<Assumption> assumptions = session.facts(Assumption.class);
            Map<String, Object> values = new HashMap<>();
            assumptions.subList(applied, assumptions.size()).forEach(each -> values.put(each.field(), each.value()));
            spec = SpecFields.with(spec, values);
            applied = assumptions.size();
        }
        return spec;
    }

    /** Each section is a fact of its own, so that a rule names only what it reads. */
    private static void insertSections(Session session, WorkloadSpec spec) {
        session.insert(spec);
        session.insert(spec.model());
        session.insert(spec.dataset());
        session.insert(spec.preparation());
        session.insert(spec.inference());
        session.insert(spec.rag());
        session.insert(spec.hardware());
        session.insert(spec.users());
        session.insert(spec.growth());
        Job job = spec.job();
        if (job != null) {
            session.insert(job);
            session.insert(spec.cluster());
            session.insert(job.checkpoint());
        }
        if (spec.labels() != null) {
            spec.labels().forEach((key, value) -> session.insert(new Label(key, value)));
        }
    }

    private static void place(Session session) {
        for (Role role : Role.values()) {
            if (session.facts(NeededRole.class).contains(new NeededRole(role))) {
                for (PlacementRound.Stage stage : PlacementRound.Stage.values()) {
                    session.insert(new PlacementRound(role, stage));
                    session.settle();
                }
            }
        }
    }
}
