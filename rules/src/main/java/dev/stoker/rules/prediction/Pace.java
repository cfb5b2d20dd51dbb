package dev.stoker.rules.prediction;

import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.quantity.Dimension;
import dev.stoker.rules.storage.Bottleneck;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How fast the input pipeline lets the GPUs go, as a share of their full speed.
 *
 * @param fromStorage in an epoch that reads the storage
 * @param fromCache in an epoch that the storage has no part in
 * @param limit what binds in the first; absent when nothing does
 */
public record Pace(
        Scenario scenario,
        Amount fromStorage,
        Amount fromCache,
        @Nullable Bottleneck limit) {

    private static final Amount FULL = Amount.number(1);

    public static Pace of(Scenario scenario, List<Feed> feeds) {
        Feed slowest = Feed.slowest(feeds);
        Amount loader = feeds.stream()
                .filter(feed -> feed.limit() == Bottleneck.LOADER)
                .map(Feed::share)
                .findAny()
                .orElse(FULL);
        boolean starved = FULL.exceeds(slowest.share());
        return new Pace(scenario, capped(slowest.share()), capped(loader), starved ? slowest.limit() : null);
    }

    /** The share of time that the GPUs wait when every epoch reads the storage. */
    public Amount waiting() {
        return FULL.minus(fromStorage);
    }

    /** The same over a run whose later epochs come from a cache, weighted by how long each epoch takes. */
    public Amount waitingOver(int epochs) {
        Amount length = FULL.over(fromStorage.settled())
                .plus(Amount.number(epochs - 1.0).over(fromCache.settled()));
        return FULL.minus(Amount.count(epochs, "epochs").over(length));
    }

    private static Amount capped(Amount share) {
        return Amount.function(
                share.atLeast(FULL) ? 1 : share.value(), Dimension.NUMBER, () -> "min(1, " + share.formula() + ")");
    }
}
