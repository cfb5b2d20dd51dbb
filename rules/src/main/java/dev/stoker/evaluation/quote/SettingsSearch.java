package dev.stoker.evaluation.quote;

import dev.stoker.evaluation.quote.fact.SettingValue;
import dev.stoker.evaluation.sizing.prediction.PredictionId;
import dev.stoker.rules.quantity.Time;
import dev.stoker.rules.workload.WorkloadSpec;
import dev.stoker.text.Prose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the values of a job's settings at which a useful GPU-hour costs least. It tries every combination of the
 * settings that have a few values, and for each walks along the intervals from the one that its predictions advise.
 */
final class SettingsSearch implements TuningSearch {

    /** Sizes come in steps, so a walk goes on past an interval that is only a little worse. */
    private static final double UNEVEN = 1.03;

    /** Near the advised interval the cost is flat, so no other interval saves a combination that is this much dearer. */
    private static final double HOPELESS = 1.5;

    private final OptionFinder finder;
    private final WorkloadSpec spec;
    private final TuningGoal goal;
    private final TuningChoices choices;
    private final Map<List<SettingValue>, Optional<Candidate>> tried = new LinkedHashMap<>();

    SettingsSearch(OptionFinder finder, WorkloadSpec spec, TuningGoal goal, TuningChoices choices) {
        this.finder = finder;
        this.spec = spec;
        this.goal = goal;
        this.choices = choices;
    }

    @Override
    public Optional<Candidate> best() {
        List<SettingValue> intervals = List.of();
        List<List<SettingValue>> combinations = List.of(List.of());
        for (List<SettingValue> values : choices.values().values()) {
            if (values.get(0).to() instanceof Time) {
                intervals = values;
            } else {
                combinations = withEach(combinations, values);
            }
        }
        combinations.forEach(this::evaluate);
        if (!intervals.isEmpty()) {
            tuneIntervals(combinations, intervals);
        }
        // What each change saves is found by undoing it, which may show that it was not worth making.
        int known;
        do {
            known = tried.size();
            leader().ifPresent(best -> best.changes().forEach(change -> without(best, change)));
        } while (tried.size() > known);
        return leader();
    }

    @Override
    public Optional<Candidate> without(Candidate candidate, SettingValue change) {
        return evaluate(candidate.changes().stream()
                .filter(each -> !each.equals(change))
                .toList());
    }

    @Override
    public String leftOut(Candidate candidate, SettingValue change) {
        return "it";
    }

    @Override
    public String advice(List<SettingValue> changes) {
        Map<String, String> byVerb = new LinkedHashMap<>();
        changes.forEach(change -> byVerb.merge(change.verb(), change.how(), (one, other) -> one + " " + other));
        return Prose.list(byVerb.entrySet().stream()
                .map(each -> each.getKey() + " " + each.getValue())
                .toList());
    }

    private void tuneIntervals(List<List<SettingValue>> combinations, List<SettingValue> intervals) {
        Map<List<SettingValue>, List<SettingValue>> starts = new LinkedHashMap<>();
        combinations.forEach(others -> starts.put(others, plus(others, advised(intervals, evaluate(others)))));
        starts.values().forEach(this::evaluate);
        starts.forEach((others, start) -> {
            double first = excess(start);
            if (Double.isInfinite(first)
                    || first <= HOPELESS * leader().orElseThrow().excess()) {
                List<List<SettingValue>> rising = atEachInterval(others, intervals);
                // Where a longer interval is clearly better, no shorter one is.
                double least = walk(rising, rising.indexOf(start), first, 1);
                if (least * UNEVEN >= first) {
                    walk(rising, rising.indexOf(start), least, -1);
                }
            }
        });
    }

    /** The spec's own interval is among them, since it has been tried already and may end a walk. */
    private static List<List<SettingValue>> atEachInterval(List<SettingValue> others, List<SettingValue> intervals) {
        List<List<SettingValue>> rising = new ArrayList<>();
        intervals.forEach(interval -> rising.add(plus(others, interval)));
        long shorter = intervals.stream()
                .filter(interval -> seconds(interval.to()) < seconds(interval.from()))
                .count();
        rising.add((int) shorter, others);
        return rising;
    }

    /** Returns the least excess so far. Until some interval has storage at all, it keeps going. */
    private double walk(List<List<SettingValue>> rising, int start, double leastSoFar, int direction) {
        double least = leastSoFar;
        for (int at = start + direction; at >= 0 && at < rising.size(); at += direction) {
            double excess = excess(rising.get(at));
            if (excess > least * UNEVEN) {
                break;
            }
            least = Math.min(least, excess);
        }
        return least;
    }

    /** The shortest interval that is no shorter than the predictions advise. */
    private static SettingValue advised(List<SettingValue> intervals, Optional<Candidate> asStated) {
        double advised = asStated.map(
                        each -> each.preflight().prediction().get(PredictionId.OPTIMAL_CHECKPOINT_INTERVAL.id()))
                .map(number -> number.value().doubleValue())
                .orElse(seconds(intervals.get(0).from()));
        return intervals.stream()
                .filter(interval -> seconds(interval.to()) >= advised)
                .findFirst()
                .orElse(intervals.get(intervals.size() - 1));
    }

    private static double seconds(Object interval) {
        return ((Time) interval).seconds();
    }

    private Optional<Candidate> leader() {
        return tried.values().stream()
                .flatMap(Optional::stream)
                .min(Comparator.comparingDouble(
                        each -> each.withEffort(each.changes().size(), choices.leastGain())));
    }

    private double excess(List<SettingValue> changes) {
        return evaluate(changes).map(Candidate::excess).orElse(Double.POSITIVE_INFINITY);
    }

    private Optional<Candidate> evaluate(List<SettingValue> changes) {
        return tried.computeIfAbsent(changes, unused -> {
            WorkloadSpec changed = spec;
            for (SettingValue change : changes) {
                changed = change.applyTo(changed);
            }
            return Candidate.of(changes, changed, finder, goal);
        });
    }

    private static List<List<SettingValue>> withEach(List<List<SettingValue>> combinations, List<SettingValue> values) {
        List<List<SettingValue>> more = new ArrayList<>(combinations);
        combinations.forEach(others -> values.forEach(value -> more.add(plus(others, value))));
        return more;
    }

    private static List<SettingValue> plus(List<SettingValue> others, SettingValue value) {
        return Stream.concat(others.stream(), Stream.of(value)).toList();
    }
}
