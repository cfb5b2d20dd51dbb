package dev.stoker.evaluation.recommend;

import dev.stoker.evaluation.answer.ExplainedNumber;
import dev.stoker.evaluation.answer.Notice;
import dev.stoker.evaluation.answer.Unit;
import dev.stoker.evaluation.runtime.InsertedFact;
import dev.stoker.evaluation.runtime.Session;
import dev.stoker.evaluation.sizing.Explanations;
import dev.stoker.evaluation.sizing.prediction.Scenario;
import dev.stoker.rules.figure.Figure;
import dev.stoker.rules.figure.FigureId;
import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.requirement.Goal;
import dev.stoker.rules.requirement.Requirement;
import dev.stoker.rules.requirement.RequirementId;
import dev.stoker.rules.storage.Located;
import dev.stoker.rules.storage.Tier;
import dev.stoker.rules.workload.WorkloadSpec;
import dev.stoker.storage.model.Needs;
import dev.stoker.text.Named;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads a recommendation from what a session recorded. */
final class RecommendationWriter {

    private RecommendationWriter() {}

    static Recommendation of(WorkloadSpec spec, Session session, List<RecommendedPool> pools) {
        Tier tier = session.only(Goal.class).tier();
        List<Needs> roles = placedNeeds(session);
        var citations = new Citations(session, tier);
        var reasons = new PlacementWriter(session);
        Map<String, RolePlacement> placements = new LinkedHashMap<>();
        roles.forEach(needs -> placements.put(needs.role().id(), reasons.of(needs, tier, citations)));
        Map<String, Map<String, ExplainedNumber>> predictions = new LinkedHashMap<>();
        for (Tier each : Tier.values()) {
            predictions.put(each.id(), Explanations.predictions(session, Scenario.of(each)));
        }
        List<Notice> findings = Explanations.findings(session);
        List<Reference> references = session.recorded(Reference.class).stream()
                .map(each -> each.fact().citing(each.rule()))
                .toList();
        return new Recommendation(
                RecommendationSummary.of(tier, roles, findings),
                tier,
                spec,
                Explanations.assumptions(session),
                figures(session, citations),
                requirements(session),
                placements,
                pools.stream().map(pool -> pool.written(tier)).toList(),
                null,
                references.isEmpty() ? null : references,
                predictions,
                findings,
                ValidationPlan.of(session),
                session.firedRules());
    }

    /** A cluster's session also holds the needs of its members' pools, whose roles it has not placed. */
    private static List<Needs> placedNeeds(Session session) {
        List<Located> placed = session.facts(Located.class);
        return session.facts(Needs.class).stream()
                .filter(needs -> placed.contains(new Located(needs.role(), needs.kind())))
                .sorted(Comparator.comparing(Needs::role))
                .toList();
    }

    private static Map<String, ExplainedNumber> figures(Session session, Citations citations) {
        Map<FigureId, ExplainedNumber> figures = new EnumMap<>(FigureId.class);
        for (InsertedFact<Figure> each : session.recorded(Figure.class)) {
            Amount working = each.fact().working();
            Unit unit = Unit.of(working.dimension());
            putOnce(
                    figures,
                    each.fact().id(),
                    new ExplainedNumber(
                            unit.express(working),
                            unit,
                            working.formula(),
                            null,
                            citations.ruleOf(working, each.fact())));
        }
        return Explanations.byId(figures);
    }

    private static Map<String, TierRequirements> requirements(Session session) {
        Map<RequirementId, TierRequirements> requirements = new EnumMap<>(RequirementId.class);
        for (InsertedFact<Requirement> each : session.recorded(Requirement.class)) {
            putOnce(requirements, each.fact().id(), TierRequirements.of(each.fact(), each.rule()));
        }
        return Explanations.byId(requirements);
    }

    /** Two rules that disagree must stop the answer, not have one of them win by chance. */
    private static <K extends Named, T> void putOnce(Map<K, T> numbers, K id, T number) {
        if (numbers.put(id, number) != null) {
            throw new IllegalStateException("Two rules gave " + id.id());
        }
    }
}
