package dev.stoker.evaluation.preflight.benchmark;

import dev.stoker.evaluation.preflight.benchmark.TestCaveat.Effect;
import dev.stoker.rules.storage.Tier;
import dev.stoker.storage.model.Bottleneck;
import dev.stoker.storage.model.Comparison;
import dev.stoker.storage.model.SteadySum;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A comparison with measured figures, before the rules have said whether it proves anything. */
public record MeasuredComparison(Comparison comparison, List<TakenFigure> taken) {

    public boolean cached() {
        return taken.stream().anyMatch(each -> each.has(Effect.CACHED));
    }

    /** Whether it misses the tier on a figure that the storage might better. */
    public boolean shortOnFloor(Tier tier) {
        boolean heldByNodes = taken.size() == 1
                && (comparison.limit() == Bottleneck.NETWORK || comparison.limit() == Bottleneck.WRITER);
        return comparison.missesRequired(tier)
                && !heldByNodes
                && (sum() || caveats().findAny().isPresent());
    }

    /** Whether it is of several loads together, which were each measured alone. */
    public boolean sum() {
        return SteadySum.IDS.contains(comparison.id());
    }

    /** Whether the storage lacks a figure without which nothing can be said for it. */
    public boolean unmeasured() {
        return !comparison.comparable() && comparison.essential() && comparison.target() != null;
    }

    public String reasons() {
        return caveats().map(TestCaveat::sentence).distinct().collect(Collectors.joining(" "));
    }

    public String fixes() {
        return caveats().map(TestCaveat::fix).distinct().collect(Collectors.joining(" "));
    }

    private Stream<TestCaveat> caveats() {
        return taken.stream()
                .flatMap(each -> each.caveats().stream())
                .filter(caveat -> !cached() || caveat.effect() == Effect.CACHED);
    }
}
