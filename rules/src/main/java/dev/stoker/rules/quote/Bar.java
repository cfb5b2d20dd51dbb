package dev.stoker.rules.quote;

import dev.stoker.rules.storage.Delivery;
import dev.stoker.rules.storage.Reading;
import dev.stoker.rules.storage.Tier;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a product is held to: all that the tier requires, except that a check which its largest size cannot pass need
 * only escape failing.
 *
 * @param waived the ids of those checks
 */
record Bar(Order order, int count, Set<String> waived) {

    /** Absent if even the largest size would fail a check, or leave one unknown. */
    static @Nullable Bar within(Order order, Delivery largest, int count) {
        Set<String> waived = new HashSet<>();
        for (Reading reading : order.measure(largest, count)) {
            if (isFatal(reading, order.tier())) {
                return null;
            }
            if (reading.missesRequired(order.tier())) {
                waived.add(reading.id());
            }
        }
        return new Bar(order, count, waived);
    }

    static boolean isFatal(Reading reading, Tier tier) {
        return reading.missesFloor(tier) || (reading.essential() && !reading.comparable());
    }

    boolean isMetBy(Delivery delivery) {
        return firstMiss(delivery) == null;
    }

    @Nullable
    Reading firstMiss(Delivery delivery) {
        for (Reading reading : order.measure(delivery, count)) {
            if (isFatal(reading, order.tier())
                    || (reading.missesRequired(order.tier()) && !waived.contains(reading.id()))) {
                return reading;
            }
        }
        return null;
    }
}
