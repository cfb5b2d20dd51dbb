package dev.stoker.rules.catalog;

import dev.stoker.rules.storage.Delivery;
import java.util.Arrays;
import java.util.List;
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

    /**
     * @param floors for each knob, the least that it may be; one that is not free stays there, or at its default if NaN
     * @param free a bit for each knob that may be turned
     */
    Search(Variant variant, Predicate<Delivery> enough, double[] floors, int free) {
        this.variant = variant;
        this.knobs = variant.knobs();
        this.enough = enough;
        this.floors = floors;
        this.free = free;
    }

    static Search open(Variant variant, Predicate<Delivery> enough) {
        return new Search(variant, enough, new double[variant.knobs().size()], -1);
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
            double[] next = new Search(variant, enough, raised, free).lowest(inputs);
            if (next == null || variant.estimate(next) >= variant.estimate(best)) {
                break;
            }
            best = next;
        }
        return best;
    }

    private double @Nullable [] lowest(double[] inputs) {
        double[] point = inputs.clone();
        if (variant.isBarred(point) || !suffices(0, point)) {
            return null;
        }
        for (int at = 0; at < knobs.size(); at++) {
            if (isFree(at)) {
                lower(at, point);
            }
        }
        return isLegal(point) ? point : null;
    }

    /** Leaves the knob at its lowest rung that suffices, as its highest is known to. */
    private void lower(int at, double[] point) {
        Knob knob = knobs.get(at);
        long low = knob.ladder().rungFor(Double.isNaN(floors[at]) ? 0 : floors[at], point);
        long high = knob.ladder().rungs(point) - 1;
        // The lowest rung is often enough, so it is tried first.
        for (long rung = low; low < high; rung = (low + high) >>> 1) {
            point[knob.slot()] = knob.ladder().value(rung, point);
            if (suffices(at + 1, point)) {
                high = rung;
            } else {
                low = rung + 1;
            }
        }
        point[knob.slot()] = knob.ladder().value(high, point);
        raiseFrom(at + 1, point);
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
