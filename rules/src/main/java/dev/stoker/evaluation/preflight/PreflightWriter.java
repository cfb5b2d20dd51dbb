package dev.stoker.evaluation.preflight;

import dev.stoker.evaluation.answer.Notice;
import dev.stoker.evaluation.preflight.benchmark.MeasuredRun;
import dev.stoker.evaluation.preflight.benchmark.TakenFigures;
import dev.stoker.evaluation.preflight.fact.AchievedTier;
import dev.stoker.evaluation.preflight.fact.Assignment;
import dev.stoker.evaluation.preflight.fact.ReachedTier;
import dev.stoker.evaluation.preflight.fact.ReachedVerdict;
import dev.stoker.evaluation.preflight.fact.SubmittedStorage;
import dev.stoker.evaluation.preflight.fact.Verdict;
import dev.stoker.evaluation.runtime.Session;
import dev.stoker.evaluation.sizing.Explanations;
import dev.stoker.evaluation.sizing.prediction.Scenario;
import dev.stoker.rules.requirement.Goal;
import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.Tier;
import dev.stoker.storage.model.Storage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a pre-flight from what a session recorded. */
final class PreflightWriter {

    private PreflightWriter() {}

    static Preflight of(PreflightInput input, List<SubmittedStorage> storages, Session session) {
        Verdict verdict = session.only(ReachedVerdict.class).verdict();
        Tier tier = session.only(Goal.class).tier();
        AchievedTier achieved = session.facts(ReachedTier.class).stream()
                .map(ReachedTier::tier)
                .findAny()
                .orElse(null);
        List<Check> checks = CheckWriter.of(session);
        List<Notice> findings = Explanations.findings(session);
        return new Preflight(
                verdict,
                VerdictSummary.of(verdict, tier, achieved, checks, findings),
                tier,
                achieved,
                checks,
                Explanations.predictions(session, Scenario.STATED),
                findings,
                null,
                judged(input.benchmark() == null ? storages : withTakenFigures(storages, session), session),
                input.benchmark() == null ? null : MeasuredRun.all(session),
                input.workload(),
                Explanations.assumptions(session),
                session.firedRules());
    }

    private static List<SubmittedStorage> withTakenFigures(List<SubmittedStorage> storages, Session session) {
        Storage measured = session.only(TakenFigures.class).overall();
        return List.of(SubmittedStorages.byFigures(measured, storages.get(0).roles()));
    }

    private static List<JudgedStorage> judged(List<SubmittedStorage> storages, Session session) {
        Map<String, List<Role>> held = new HashMap<>();
        session.facts(Assignment.class).stream()
                .sorted(Comparator.comparing(Assignment::role))
                .forEach(each -> held.computeIfAbsent(each.storage().name(), name -> new ArrayList<>())
                        .add(each.role()));
        return storages.stream()
                .filter(each ->
                        each.action() == null || held.containsKey(each.storage().name()))
                .map(each ->
                        JudgedStorage.of(each, held.getOrDefault(each.storage().name(), List.of())))
                .toList();
    }
}
