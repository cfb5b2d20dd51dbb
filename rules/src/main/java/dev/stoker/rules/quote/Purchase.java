package dev.stoker.rules.quote;

import dev.stoker.rules.catalog.CostLine;
import dev.stoker.rules.preflight.StatedStorage;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A storage that fills an order.
 *
 * @param warnings how many checks it only escapes failing
 * @param cost a month's, near enough to rank by; infinite without a price
 * @param description written only for a purchase that is chosen
 */
record Purchase(int warnings, double cost, Supplier<Description> description) {

    record Description(
            StatedStorage storage,
            @Nullable String offering,
            SizedBy sizedBy,
            List<CostLine> lines,
            List<String> notes) {}

    /** Half a cent, so that the catalog's order decides between equal prices and not the rounding of a double. */
    static final double SAME_COST = 0.005;

    boolean beats(@Nullable Purchase other) {
        return other == null
                || warnings < other.warnings
                || (warnings == other.warnings && cost < other.cost - SAME_COST);
    }
}
