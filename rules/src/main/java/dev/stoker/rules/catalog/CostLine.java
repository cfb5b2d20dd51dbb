package dev.stoker.rules.catalog;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * One line of a monthly bill.
 *
 * @param charge What is billed, such as `storage` or `read-requests`.
 * @param quantity How many units in a month of 730 hours.
 * @param unit What is counted, such as `GiB-month`.
 * @param price The price of one unit; absent when it is not known.
 * @param monthlyCost The quantity times the price in USD, rounded to the cent; absent without a price.
 */
public record CostLine(
        String charge,
        BigDecimal quantity,
        String unit,
        @Nullable Price price,
        @Nullable BigDecimal monthlyCost) {}
