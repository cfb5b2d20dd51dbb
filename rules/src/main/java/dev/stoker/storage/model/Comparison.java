package dev.stoker.storage.model;

import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.quantity.Dimension;
import dev.stoker.rules.requirement.Goal;
import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.Tier;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a storage provides, beside what its roles ask. Rules turn it into a status.
 *
 * @param target absent when the spec does not say how much is needed
 * @param provided absent when the figure is not known, or when there is no limit
 * @param unlimited whether the storage has no limit here, as with an elastic store's capacity
 * @param essential whether nothing can be said for the storage without this figure
 * @param loads those that were measured: one, or several that add up
 */
public record Comparison(
        String id,
        Storage storage,
        @Nullable Target target,
        @Nullable Amount provided,
        @Nullable Bottleneck limit,
        boolean unlimited,
        boolean essential,
        List<Load> loads) {

    public String storageName() {
        return storage.name();
    }

    public List<Role> roles() {
        return loads.stream().map(Load::role).distinct().sorted().toList();
    }

    /** Whether both sides are known. */
    public boolean comparable() {
        return unlimited || (target != null && provided != null);
    }

    public @Nullable Amount required(Tier tier) {
        return target == null ? null : target.required().at(tier);
    }

    /** Beyond this the check fails. */
    public @Nullable Amount minimum(Goal goal) {
        return target == null ? null : target.failsBeyond(goal);
    }

    public boolean missesRequired(Tier tier) {
        return misses(required(tier));
    }

    public boolean missesMinimum(Goal goal) {
        return misses(minimum(goal));
    }

    /** Whether the check would fail if the spec stated this tier. */
    public boolean missesTier(Tier tier) {
        return missesMinimum(new Goal(tier, true));
    }

    /** Whether the job suffers, whatever tier it asks for. */
    public boolean harmful() {
        return target != null && misses(target.harmless());
    }

    /** What is provided as a share of the least that does no harm. Both must be known. */
    public double shareOfHarmless() {
        Amount harmless = Objects.requireNonNull(Objects.requireNonNull(target).harmless());
        double share = Objects.requireNonNull(provided).over(harmless).value();
        return harmless.dimension() == Dimension.TIME ? 1 / share : share;
    }

    public Standing standing(Goal goal) {
        if (!comparable()) {
            return essential ? Standing.ESSENTIAL_UNKNOWN : Standing.OPTIONAL_UNKNOWN;
        }
        if (missesMinimum(goal)) {
            return Standing.BELOW_MINIMUM;
        }
        return missesRequired(goal.tier()) ? Standing.BELOW_REQUIRED : Standing.MEETS_REQUIRED;
    }

    /** The same loads on another storage. */
    public Comparison on(Storage other) {
        return LoadChecker.measure(other, loads).stream()
                .filter(comparison -> comparison.id.equals(id))
                .findFirst()
                .orElse(new Comparison(id, other, target, null, null, true, essential, loads));
    }

    /** The same without preparation, for what the other stages get once that is over. */
    public Comparison afterPreparation() {
        List<Load> rest =
                loads.stream().filter(load -> !LoadChecker.prepares(load)).toList();
        return rest.size() == loads.size() || !id.equals(LoadChecker.SHARED_BUDGET)
                ? this
                : new Comparison(id, storage, target, provided, limit, unlimited, essential, rest).on(storage);
    }

    private boolean misses(@Nullable Amount need) {
        if (need == null || provided == null) {
            return false;
        }
        // Latency is the only time that is measured, and less of it is better.
        return provided.dimension() == Dimension.TIME ? provided.exceeds(need) : !provided.atLeast(need);
    }
}
