package dev.stoker.rules.storage;

import dev.stoker.rules.quantity.Amount;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A load of bytes a second. */
public sealed interface Bandwidth extends Load permits Transfer, RoundTrip {

    Target target();

    /** The fewest nodes that must carry the whole rate. */
    Clients clients();

    /** Whether it runs beside training, and so beside other such loads. */
    boolean continuous();

    List<Direction> directions();

    @Nullable
    Flow on(Storage storage);

    default Amount required(Tier tier) {
        return target().required().at(tier);
    }

    default Amount requiredPerNode(Tier tier) {
        return required(tier).over(clients().count());
    }
}
