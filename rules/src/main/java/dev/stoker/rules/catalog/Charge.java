package dev.stoker.rules.catalog;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** One thing that an offering bills for each month. */
record Charge(
        String name,
        Formula quantity,
        String unit,
        @Nullable Price price) {

    /** Near enough to rank by; infinite when some is used and there is no price. */
    double estimate(double[] inputs) {
        double used = quantity.of(inputs);
        if (!(used > 0)) {
            return 0;
        }
        return price == null ? Double.POSITIVE_INFINITY : used * price.usd().doubleValue();
    }

    /** Absent when none is used. The cost is worked from the quantity as printed, so that a reader's sum agrees. */
    @Nullable
    CostLine line(double[] inputs) {
        double used = quantity.of(inputs);
        if (!(used > 0)) {
            return null;
        }
        BigDecimal shown =
                BigDecimal.valueOf(used).setScale(3, RoundingMode.CEILING).stripTrailingZeros();
        BigDecimal cost = price == null ? null : shown.multiply(price.usd()).setScale(2, RoundingMode.HALF_UP);
        return new CostLine(name, shown, unit, price, cost);
    }
}
