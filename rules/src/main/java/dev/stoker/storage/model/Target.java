package dev.stoker.storage.model;

import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.quantity.Dimension;
import dev.stoker.rules.requirement.Goal;
import dev.stoker.rules.requirement.Requirement;
import dev.stoker.rules.storage.Tiered;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a storage is held to.
 *
 * @param required what to buy at each tier
 * @param minimum what each tier means for this workload; absent where only a rule of thumb is known
 * @param harmless the least that does the job no harm; absent where no shortfall is known to do any
 */
public record Target(
        Tiered required, @Nullable Tiered minimum, @Nullable Amount harmless) {

    public static Target of(Requirement requirement, @Nullable Amount harmless) {
        return new Target(Objects.requireNonNull(requirement.required()), requirement.derived(), harmless);
    }

    /** A need that is the same at every tier, with room above it. */
    public static Target withRoom(Amount need, Amount withRoom) {
        return new Target(Tiered.of(withRoom), Tiered.of(need), need);
    }

    public static Target exactly(Amount need) {
        return withRoom(need, need);
    }

    /** Where a check starts to fail. That is never stricter than what is required, so buying that always passes. */
    public @Nullable Amount failsBeyond(Goal goal) {
        if (goal.stated()) {
            return minimum == null ? null : minimum.at(goal.tier());
        }
        if (harmless == null) {
            return null;
        }
        Amount advised = required.at(goal.tier());
        return harmless.dimension() == Dimension.TIME ? harmless.max(advised) : harmless.min(advised);
    }

    /** For the origin behind a cache, which serves only what the cache misses. */
    public Target behindCache(Epochs epochs, Amount allowedSlowdown) {
        Amount readsPerMiss = Amount.count(epochs.count() / epochs.missed(), "reads for each cache miss");
        return new Target(
                required.over(Amount.number(1).plus(allowedSlowdown.times(readsPerMiss))),
                minimum == null ? null : Tiered.of(minimum.good().over(readsPerMiss)),
                harmless == null ? null : harmless.over(readsPerMiss));
    }

    /** The latency at which so many requests in flight reach this rate of requests, but no longer than the slowest. */
    public Target asLatency(Amount inFlight, Amount mostInFlight, Amount slowest) {
        return new Target(
                Tiered.of(inFlight).over(required.settled()).min(slowest),
                minimum == null ? null : Tiered.of(mostInFlight).over(minimum),
                harmless == null ? null : mostInFlight.over(harmless));
    }

    /** It requires the same, and fails only where a part of it does: never, if there is no such part. */
    public Target failingAs(@Nullable Target part) {
        return part == null ? new Target(required, null, null) : new Target(required, part.minimum, part.harmless);
    }

    public Target plus(Target other) {
        return with(other, Amount::plus);
    }

    public Target max(Target other) {
        return with(other, Amount::max);
    }

    private Target with(Target other, BinaryOperator<Amount> both) {
        return new Target(
                required.with(other.required, both),
                either(minimum, other.minimum, (one, two) -> one.with(two, both)),
                either(harmless, other.harmless, both));
    }

    public Target times(int copies) {
        return copies == 1 ? this : map(amount -> Amount.count(copies, "copies").times(amount.settled()));
    }

    /** The same figures without their working. */
    public Target settled() {
        return map(Amount::settled);
    }

    Target over(Amount divisor) {
        return map(amount -> amount.over(divisor));
    }

    private Target map(UnaryOperator<Amount> change) {
        return new Target(
                required.map(change),
                minimum == null ? null : minimum.map(change),
                harmless == null ? null : change.apply(harmless));
    }

    private static <T> @Nullable T either(@Nullable T one, @Nullable T other, BinaryOperator<T> both) {
        return one == null ? other : other == null ? one : both.apply(one, other);
    }
}
