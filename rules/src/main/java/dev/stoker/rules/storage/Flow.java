package dev.stoker.rules.storage;

import dev.stoker.rules.quantity.Amount;
import org.jspecify.annotations.Nullable;

/** A rate that a storage delivers, and the limit that holds it there. */
public record Flow(Amount rate, Bottleneck limit) {

    Flow atMost(@Nullable Amount other, Bottleneck otherLimit) {
        return other != null && rate.exceeds(other) ? new Flow(other.settled(), otherLimit) : this;
    }
}
