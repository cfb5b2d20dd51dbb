package dev.stoker.rules.preflight;

import dev.stoker.rules.answer.Explanations;
import dev.stoker.rules.answer.Notice;
import dev.stoker.rules.catalog.Offerings;
import dev.stoker.rules.engine.Phase;
import dev.stoker.rules.engine.Session;
import dev.stoker.rules.machine.Machines;
import dev.stoker.rules.prediction.Scenario;
import dev.stoker.rules.requirement.Goal;
import dev.stoker.rules.sizing.Sizer;
import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.Tier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs the rules on a workload and its storage, and reads the pre-flight from what they recorded. */
public final class Preflighter {

    private final Sizer sizer;
    private final Offerings offerings;
    private final Machines machines;

    public Preflighter(Sizer sizer, Offerings offerings, Machines machines) {
        this.sizer = sizer;
        this.offerings = offerings;
        this.machines = machines;
    }

    public Preflight judge(PreflightInput input) {
        var submissions = new Submissions(offerings, input);
        List<Submitted> storages = submissions.all();
        List<Object> given = new ArrayList<>(storages);
        given.add(new Scope(input.roles(), input.plan() != null));
        given.add(new Fixer(offerings, submissions, input.workload(), storages));
        if (input.plan() != null) {
            given.add(input.plan());
            given.add(Fleet.of(input.plan(), machines));
        }
        return sizer.run(input.workload(), given, Phase.Step.JUDGED, session -> read(input, storages, session));
    }

    private static Preflight read(PreflightInput input, List<Submitted> storages, Session session) {
        Verdict verdict = session.only(Outcome.class).verdict();
        Tier tier = session.only(Goal.class).tier();
        AchievedTier achieved = session.facts(Achievement.class).stream()
                .map(Achievement::tier)
                .findAny()
                .orElse(null);
        List<Check> checks = Checks.of(session);
        List<Notice> findings = Explanations.findings(session);
        return new Preflight(
                verdict,
                Headline.of(verdict, tier, achieved, checks, findings),
                tier,
                achieved,
                checks,
                Explanations.predictions(session, Scenario.STATED),
                findings,
                judged(storages, session),
                input.workload(),
                Explanations.assumptions(session),
                session.firedRules());
    }

    private static List<JudgedStorage> judged(List<Submitted> storages, Session session) {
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
