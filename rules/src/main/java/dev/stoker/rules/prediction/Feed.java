package dev.stoker.rules.prediction;

import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.storage.Bottleneck;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * One stage of the input pipeline. Stages are in series, so the slowest sets the pace.
 *
 * @param share what it supplies over what the GPUs would consume
 */
public record Feed(Scenario scenario, Bottleneck limit, Amount share) {

    public static Feed slowest(List<Feed> feeds) {
        return Collections.min(feeds, Comparator.comparing(Feed::share).thenComparing(Feed::limit));
    }
}
