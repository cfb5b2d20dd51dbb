package dev.stoker.storage.pool;

import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.quantity.Dimension;
import dev.stoker.text.Display;
import dev.stoker.text.Prose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The rate that a storage needs in one direction, for a workload's transfer to get its own beside the others'. */
final class PeakRate {

    /**
     * The transfer that needs the most.
     *
     * @param rate what one copy asks
     * @param steady what the other workloads take all the time and, beside a steady load, what its own workload does
     * @param bursts what their bursts take at most, nearly all of the time
     */
    record Peak(Traffic traffic, double rate, double steady, double bursts) {

        double total() {
            return rate * traffic.together() + steady + bursts;
        }

        Amount amount(double confidence) {
            Amount sum = Amount.of(rate, Dimension.RATE);
            sum = traffic.together() > 1
                    ? Amount.count(traffic.together(), "copies in step").times(sum)
                    : sum;
            List<String> others = new ArrayList<>();
            if (steady > 0) {
                sum = sum.plus(Amount.of(steady, Dimension.RATE));
                others.add("the steady loads beside it");
            }
            if (bursts > 0) {
                sum = sum.plus(Amount.of(bursts, Dimension.RATE));
                others.add("the bursts that meet it in up to " + Display.percent(confidence) + " of cases");
            }
            return sum.noting(
                    "for " + traffic.member().name() + (others.isEmpty() ? "" : ", with " + Prose.list(others)));
        }
    }

    private final List<Traffic> all;
    private final ToDoubleFunction<Traffic> rate;
    private final Sharing sharing;
    private final Function<Traffic, List<Traffic>> alongside;
    private final Map<String, Double> steadyByMember = new HashMap<>();
    private final double steady;
    private final double allBursts;

    /**
     * @param rate what one copy of each transfer asks while it runs
     * @param alongside the loads of a transfer's own workload that add to it
     */
    PeakRate(
            List<Traffic> all,
            ToDoubleFunction<Traffic> rate,
            Function<Traffic, List<Traffic>> alongside,
            Sharing sharing) {
        this.alongside = alongside;
        this.all = all;
        this.rate = rate;
        this.sharing = sharing;
        double sum = 0;
        for (Traffic each : all) {
            if (each.steady()) {
                steadyByMember.merge(each.member().name(), rate.applyAsDouble(each), Double::sum);
                sum += rate.applyAsDouble(each) * each.member().count();
            }
        }
        steady = sum;
        allBursts = burstsBeside(null);
    }

    /** Leaving a transfer out of the bursts is the costly step, so it is done only for those that could need the most. */
    Peak of(List<Traffic> candidates) {
        List<Peak> bounds = candidates.stream()
                .map(this::bound)
                .sorted(Comparator.comparingDouble(Peak::total).reversed())
                .toList();
        List<Peak> worked = new ArrayList<>();
        Peak highest = null;
        for (Peak bound : bounds) {
            if (highest != null && highest.total() >= bound.total()) {
                break;
            }
            if (worked.stream().noneMatch(other -> outweighs(other, bound))) {
                boolean meetsBursts = allBursts > 0 && bound.traffic().recurrence() != null;
                Peak peak = meetsBursts
                        ? new Peak(bound.traffic(), bound.rate(), bound.steady(), burstsBeside(bound.traffic()))
                        : bound;
                worked.add(peak);
                highest = highest == null || peak.total() > highest.total() ? peak : highest;
            }
        }
        return Objects.requireNonNull(highest);
    }

    /** A workload's own reloads or background saves are among the bursts, but count in full however short they are. */
    private Peak bound(Traffic own) {
        double beside = steadyBeside(own);
        double recurring = 0;
        for (Traffic each : alongside.apply(own)) {
            if (each.steady()) {
                beside += rate.applyAsDouble(each);
            } else {
                recurring += rate.applyAsDouble(each);
            }
        }
        return recurring > allBursts
                ? new Peak(own, rate.applyAsDouble(own), beside + recurring, 0)
                : new Peak(own, rate.applyAsDouble(own), beside, allBursts);
    }

    /** The workload with the largest part in a peak, which may be another one's steady load. */
    String driverOf(Peak peak) {
        String driver = peak.traffic().member().name();
        double most = peak.rate()
                * (peak.traffic().steady()
                        ? peak.traffic().member().count()
                        : peak.traffic().together());
        for (Traffic each : all) {
            double part =
                    each.steady() ? rate.applyAsDouble(each) * each.member().count() : 0;
            if (part > most) {
                most = part;
                driver = each.member().name();
            }
        }
        return driver;
    }

    /** A burst that is no smaller and no more frequent than another needs at least as much, since it may meet that one. */
    private static boolean outweighs(Peak one, Peak other) {
        Overlap.Burst first = one.traffic().burst(one.rate());
        Overlap.Burst second = other.traffic().burst(other.rate());
        return first != null
                && second != null
                && first.rate() >= second.rate()
                && first.chance() <= second.chance() * (1 + 1e-9)
                && one.steady() >= other.steady();
    }

    private double steadyBeside(Traffic own) {
        double others = steady
                - own.together() * steadyByMember.getOrDefault(own.member().name(), 0.0);
        return others > steady * 1e-12 ? others : 0;
    }

    @SuppressWarnings("ReferenceEquality") // Comparing by value would walk all of each workload's loads.
    private double burstsBeside(@Nullable Traffic own) {
        List<Overlap.Burst> bursts = new ArrayList<>();
        for (Traffic each : all) {
            Overlap.Burst burst = each.burst(rate.applyAsDouble(each));
            if (burst != null) {
                bursts.add(each == own ? new Overlap.Burst(burst.rate(), burst.chance(), burst.copies() - 1) : burst);
            }
        }
        return sharing.peakOf(bursts);
    }
}
