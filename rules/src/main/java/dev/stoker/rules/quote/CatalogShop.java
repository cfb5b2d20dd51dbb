package dev.stoker.rules.quote;

import dev.stoker.rules.catalog.Configuration;
import dev.stoker.rules.catalog.CostLine;
import dev.stoker.rules.catalog.Product;
import dev.stoker.rules.catalog.Usage;
import dev.stoker.rules.preflight.CheckPhrases;
import dev.stoker.rules.preflight.StatedStorage;
import dev.stoker.rules.storage.Delivery;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fills orders from one provider's products. */
final class CatalogShop {

    private final List<Product> products;
    private final int mostStripes;

    /** @param mostStripes how many private volumes one node may join into one */
    CatalogShop(List<Product> products, int mostStripes) {
        this.products = products;
        this.mostStripes = mostStripes;
    }

    @Nullable
    Purchase buy(Order order) {
        Usage usage = order.asks().usage();
        Purchase best = null;
        for (Product product : candidates(order)) {
            Configuration largest = product.largest(order.client(), usage);
            Bar bar = largest == null ? null : highestBar(order, largest.figures());
            if (bar == null || (best != null && bar.waived().size() > best.warnings())) {
                continue;
            }
            double budget =
                    best == null || bar.waived().size() < best.warnings() ? Double.POSITIVE_INFINITY : best.cost();
            Configuration each =
                    product.cheapest(order.client(), usage.over(bar.count()), bar::isMetBy, budget / bar.count());
            if (each != null) {
                var purchase =
                        new Purchase(bar.waived().size(), each.estimate() * bar.count(), () -> describe(each, bar));
                best = purchase.beats(best) ? purchase : best;
            }
        }
        return best;
    }

    /** The check that the nearest product fails even at its largest; absent if there is no product of the kind. */
    @Nullable
    Obstacle obstacle(Order order) {
        return candidates(order).stream()
                .flatMap(product -> Stream.ofNullable(product.largest(order.client(), Usage.NONE)))
                .flatMap(largest -> Stream.ofNullable(
                        Obstacle.of(largest.offeringName(), order, largest.figures(), volumes(order, mostStripes))))
                .max(Obstacle.BY_NEARNESS)
                .orElse(null);
    }

    private List<Product> candidates(Order order) {
        return products.stream()
                .filter(product ->
                        product.kind() == order.kind() && Collections.disjoint(product.traits(), order.avoided()))
                .toList();
    }

    /** With the fewest volumes that reach it. More would often save a little, at the price of a stripe set to manage. */
    private @Nullable Bar highestBar(Order order, Delivery largest) {
        Bar highest = Bar.within(order, largest, volumes(order, mostStripes));
        for (int stripes = 1; highest != null && volumes(order, stripes) < highest.count(); stripes++) {
            Bar fewer = Bar.within(order, largest, volumes(order, stripes));
            if (fewer != null && fewer.waived().equals(highest.waived())) {
                return fewer;
            }
        }
        return highest;
    }

    private static int volumes(Order order, int stripes) {
        return order.kind().isPrivate() ? order.asks().nodes() * stripes : 1;
    }

    private static Purchase.Description describe(Configuration chosen, Bar bar) {
        Order order = bar.order();
        List<CostLine> lines = chosen.lines(bar.count());
        List<String> notes = new ArrayList<>();
        int stripes = bar.count() / volumes(order, 1);
        if (stripes > 1) {
            notes.add("Each node stripes " + stripes + " of these volumes into one.");
        }
        notes.addAll(chosen.notes());
        order.measure(chosen.figures(), bar.count()).stream()
                .filter(reading ->
                        !reading.comparable() && order.asks().heavy().contains(new WorthAsking(reading.id())))
                .map(reading -> CheckPhrases.of(reading.id(), Objects.requireNonNull(reading.required(order.tier()))))
                .reduce((earlier, later) -> earlier + " or " + later)
                .ifPresent(unchecked -> notes.add("No published figure shows that it gives " + unchecked + "."));
        if (!chosen.isProvisioned()) {
            order.asks().traffic().forEach(moved -> notes.add(moved.sentence()));
        }
        return new Purchase.Description(
                StatedStorage.ofResource(
                        order.name(),
                        order.roles(),
                        chosen.resource(),
                        chosen.attributes(),
                        bar.count() == 1 ? null : bar.count()),
                chosen.offeringId(),
                sizedBy(chosen, bar),
                lines,
                notes);
    }

    private static SizedBy sizedBy(Configuration chosen, Bar bar) {
        return chosen.stepsDown().stream()
                .flatMap(smaller -> Stream.ofNullable(bar.firstMiss(smaller)))
                .findFirst()
                .map(missed -> SizedBy.of(missed, bar))
                .orElse(chosen.isProvisioned() ? SizedBy.MINIMUM : SizedBy.USAGE);
    }
}
