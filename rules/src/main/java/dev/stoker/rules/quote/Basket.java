package dev.stoker.rules.quote;

import dev.stoker.rules.storage.StorageKind;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Storage for some of a workload's roles. */
record Basket(List<Entry> entries) {

    record Entry(Order order, List<Choice> grounds, Purchase purchase) {}

    static final Basket EMPTY = new Basket(List.of());

    /** Kinds that the rules welcome come first, then the best verdict, then the price, then the simplest. */
    private static final Comparator<Basket> BY_MERIT = Comparator.comparingLong(
                    (Basket basket) -> basket.count(when -> when == Choice.When.LAST_RESORT))
            .thenComparingInt(basket -> basket.entries.stream()
                    .mapToInt(entry -> entry.purchase.warnings())
                    .sum())
            .thenComparing((one, other) -> Math.abs(one.cost() - other.cost()) > Purchase.SAME_COST
                    ? Double.compare(one.cost(), other.cost())
                    : 0)
            .thenComparingLong(basket -> basket.count(when -> when != Choice.When.RECOMMENDED))
            .thenComparingInt(basket -> basket.entries.size());

    static @Nullable Basket better(@Nullable Basket one, @Nullable Basket other) {
        return one == null || (other != null && BY_MERIT.compare(other, one) < 0) ? other : one;
    }

    Basket plus(Basket other) {
        return new Basket(
                Stream.concat(entries.stream(), other.entries.stream()).toList());
    }

    boolean reliesOnCache() {
        return grounds().anyMatch(choice -> choice.kind() == StorageKind.OBJECT_STORAGE_WITH_NVME_CACHE);
    }

    List<Unsized> unsized() {
        return entries.stream()
                .flatMap(entry -> entry.order.asks().unsized().stream())
                .toList();
    }

    private double cost() {
        double sum = 0;
        for (Entry entry : entries) {
            sum += entry.purchase.cost();
        }
        return sum;
    }

    private long count(Predicate<Choice.When> counted) {
        return grounds().map(Choice::when).filter(counted).count();
    }

    private Stream<Choice> grounds() {
        return entries.stream().flatMap(entry -> entry.grounds.stream());
    }
}
