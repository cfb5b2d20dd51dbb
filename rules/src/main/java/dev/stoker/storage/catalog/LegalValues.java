package dev.stoker.storage.catalog;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The values that a provider accepts for one number, written as {@code 1200 or from 2400 by 2400}. Bounds may depend on
 * other attributes. They are indexed from 0, so that a search can bisect them.
 */
final class LegalValues {

    private static final Pattern RANGE = Pattern.compile("from (.+?)(?: to (.+?))?(?: by (.+))?");
    /** Where a search stops when the provider publishes no maximum. */
    private static final int OPEN_STEPS = 1 << 15;

    private static final double TOLERANCE = 1e-9;

    private record Run(
            Formula from, @Nullable Formula to, @Nullable Formula step) {

        double first(double[] inputs) {
            return Math.ceil(from.of(inputs) - TOLERANCE);
        }

        double stride(double[] inputs) {
            return step == null ? 1 : step.of(inputs);
        }

        long count(double[] inputs) {
            return to == null
                    ? OPEN_STEPS
                    : (long) Math.max(0, Math.floor((to.of(inputs) - first(inputs)) / stride(inputs) + TOLERANCE) + 1);
        }

        /** Written so that a bound that is not known refuses nothing. */
        boolean excludes(double value, double[] inputs) {
            double offset = value - from.of(inputs);
            return offset < -TOLERANCE
                    || (to != null && value > to.of(inputs) + TOLERANCE)
                    || (step != null && Math.abs(Math.IEEEremainder(offset, step.of(inputs))) > TOLERANCE);
        }
    }

    private final List<Run> runs;

    LegalValues(String text, Function<String, Formula> numbers) {
        runs = Arrays.stream(text.split(" or ", -1))
                .map(part -> run(part.strip(), numbers))
                .toList();
    }

    private static Run run(String text, Function<String, Formula> numbers) {
        Matcher range = RANGE.matcher(text);
        if (!range.matches()) {
            Formula only = numbers.apply(text);
            return new Run(only, only, null);
        }
        String to = range.group(2);
        String step = range.group(3);
        return new Run(
                numbers.apply(range.group(1)),
                to == null ? null : numbers.apply(to),
                step == null ? null : numbers.apply(step));
    }

    boolean allows(double value, double[] inputs) {
        return runs.stream().anyMatch(run -> !run.excludes(value, inputs));
    }

    /** Whether the value is above all that is allowed. */
    boolean endsBelow(double value, double[] inputs) {
        Formula to = runs.get(runs.size() - 1).to();
        return to != null && value > to.of(inputs) + TOLERANCE;
    }

    /** Whether its values lie far apart. */
    boolean isStepped() {
        return runs.stream().anyMatch(run -> run.step() != null);
    }

    /** Its lower bound, also where its upper bound leaves it no value. */
    double bottom(double[] inputs) {
        return runs.get(0).first(inputs);
    }

    long count(double[] inputs) {
        long count = 0;
        for (Run run : runs) {
            count += run.count(inputs);
        }
        return count;
    }

    /** NaN for an index that it does not have. */
    double value(long index, double[] inputs) {
        long rest = index;
        for (Run run : runs) {
            long count = run.count(inputs);
            if (rest >= 0 && rest < count) {
                return run.first(inputs) + (double) rest * run.stride(inputs);
            }
            rest -= count;
        }
        return Double.NaN;
    }

    /** The index of the lowest at or above the value; one past the top if there is none. */
    long indexFor(double value, double[] inputs) {
        long below = 0;
        for (Run run : runs) {
            long index = (long) Math.max(0, Math.ceil((value - run.first(inputs)) / run.stride(inputs) - TOLERANCE));
            if (index < run.count(inputs)) {
                return below + index;
            }
            below += run.count(inputs);
        }
        return below;
    }
}
