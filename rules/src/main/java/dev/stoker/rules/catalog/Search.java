package dev.stoker.rules.catalog;

import dev.stoker.rules.storage.Delivery;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * From need to attributes: the lowest legal setting of a variant's knobs that is enough. Each knob in turn is bisected
 * with the later ones at their highest. That finds the cheapest, since each limit grows with the knobs that bound it.
 */
final class Search {

    private final Variant variant;
    private final List<Knob> knobs;
    private final Predicate<Delivery> enough;
    private final double[] floors;
    private final int free;
    private final double budget;

    /**
     * @param floors for each knob, the least that it may be; one that is not free stays there, or at its default if NaN
     * @param free a bit for each knob that may be turned
     */
    Search(Variant variant, Predicate<Delivery> enough, double[] floors, int free) {
        this(variant, enough, floors, free, Double.POSITIVE_INFINITY);
    }

    private Search(Variant variant, Predicate<Delivery> enough, double[] floors, int free, double budget) {
        this.variant = variant;
        this.knobs = variant.knobs();
        this.enough = enough;
        this.floors = floors;
        this.free = free;
        this.budget = budget;
    }

    static Search open(Variant variant, Predicate<Delivery> enough, double budget) {
        return new Search(variant, enough, new double[variant.knobs().size()], -1, budget);
    }

    /** The inputs with every knob set; absent if no setting is enough. */
    double @Nullable [] cheapest(double[] inputs) {
        double[] best = lowest(inputs);
        // A step in size may include more of another knob for nothing, as FSx does metadata IOPS.
        while (best != null
                && knobs.size() > 1
                && isFree(0)
                && knobs.get(0).ladder().isStepped()) {
            double[] raised = Arrays.copyOf(floors, floors.length);
            raised[0] = best[knobs.get(0).slot()] + 1;
            double[] next =
                    new Search(variant, enough, raised, free, Math.min(budget, variant.estimate(best))).lowest(inputs);
            if (next == null || variant.estimate(next) >= variant.estimate(best)) {
                break;
            }
            best = next;
        }
        return best;
    }

    private double @Nullable [] lowest(double[] inputs) {
        double[] point = inputs.clone();
        if (variant.isBarred(point)) {
            return null;
        }
        for (int at = 0; at < knobs.size(); at++) {
            if (isFree(at) ? !lower(at, point) : !raiseFrom(at, point)) {
                return null;
            }
        }
        return isLegal(point) && enough.test(variant.figures(point)) ? point : null;
    }

    /** Leaves the knob at its lowest rung that suffices, and says whether there is one. */
    private boolean lower(int at, double[] point) {
        Ladder ladder = knobs.get(at).ladder();
        long low = ladder.rungFor(Double.isNaN(floors[at]) ? 0 : floors[at], point);
        long high = ladder.rungs(point) - 1;
        if (Double.isFinite(budget)) {
            high = Bisection.first(low, high + 1, rung -> leastCost(at, rung, point) > budget) - 1;
        }
        LongPredicate suffices = rung -> {
            point[knobs.get(at).slot()] = ladder.value(rung, point);
            return suffices(at + 1, point);
        };
        if (high < low || !suffices.test(high)) {
            return false;
        }
        // The lowest rung is often enough, so it is tried first.
        long rung = suffices.test(low) ? low : Bisection.first(low + 1, high, suffices);
        point[knobs.get(at).slot()] = ladder.value(rung, point);
        return true;
    }

    /** The cost with the knob at this rung, and the later ones at their lowest. */
    private double leastCost(int at, long rung, double[] point) {
        point[knobs.get(at).slot()] = knobs.get(at).ladder().value(rung, point);
        for (int later = at + 1; later < knobs.size(); later++) {
            point[knobs.get(later).slot()] = knobs.get(later).ladder().bottom(point);
        }
        return variant.estimate(point);
    }

    private boolean suffices(int firstToRaise, double[] point) {
        return raiseFrom(firstToRaise, point) && enough.test(variant.figures(point));
    }

    /** False if a knob cannot reach its floor. */
    private boolean raiseFrom(int first, double[] point) {
        for (int at = first; at < knobs.size(); at++) {
            Knob knob = knobs.get(at);
            double fixed = Double.isNaN(floors[at]) ? knob.defaultValue(point) : floors[at];
            double top = knob.top(point);
            point[knob.slot()] = isFree(at) ? top : fixed;
            if (Double.isNaN(point[knob.slot()]) || floors[at] > top) {
                return false;
            }
        }
        return true;
    }

    private boolean isLegal(double[] point) {
        return knobs.stream().allMatch(knob -> knob.ladder().allows(point[knob.slot()], point));
    }

    private boolean isFree(int at) {
        return (free >> at & 1) == 1;
    }
}
