package dev.stoker.rules.quote;

import dev.stoker.rules.answer.Prose;
import dev.stoker.rules.preflight.CheckPhrases;
import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.quantity.Dimension;
import dev.stoker.rules.storage.Bottleneck;
import dev.stoker.rules.storage.Delivery;
import dev.stoker.rules.storage.Gauge;
import dev.stoker.rules.storage.Reading;
import dev.stoker.rules.storage.Tier;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The check that a storage fails by the most, even at its largest. */
record Obstacle(String storage, Reading reading, Order order) {

    /** Of two that come as near, one that the nodes hold back shows that no other storage would help. */
    static final Comparator<Obstacle> BY_NEARNESS = Comparator.comparingDouble(Obstacle::nearness)
            .thenComparing(obstacle -> obstacle.reading.limit() == Bottleneck.NETWORK);

    static @Nullable Obstacle of(String storage, Order order, Delivery largest, int count) {
        return order.measure(largest, count).stream()
                .filter(reading -> Bar.isFatal(reading, order.tier()))
                .map(reading -> new Obstacle(storage, reading, order))
                .min(BY_NEARNESS)
                .orElse(null);
    }

    /** How much of what is needed it gives, from 0 to 1. */
    private double nearness() {
        Amount need = reading.floor(order.tier());
        Amount provided = reading.provided();
        return need == null || provided == null
                ? 0
                : provided.min(need).over(provided.max(need)).value();
    }

    String sentence() {
        if (reading.target() == null) {
            return order.asks().unsized().get(0).sentence("no storage of fixed size can be chosen");
        }
        if (reading.id().equals(Gauge.SHARED_BUDGET)) {
            return storage + " comes nearest, and cannot carry the steady reads and writes at once.";
        }
        Tier tier = order.tier();
        Amount need = Objects.requireNonNullElse(reading.floor(tier), reading.required(tier));
        String bound = need.dimension() == Dimension.TIME ? "at best " : "at most ";
        String gives = reading.provided() == null ? "has no known figure" : "gives " + bound + reading.provided();
        return Prose.title(tier) + " needs " + CheckPhrases.of(reading.id(), need) + ". " + storage
                + " comes nearest and " + gives
                + (reading.limit() == null ? "" : ", held by " + reading.limit().phrase()) + ".";
    }
}
