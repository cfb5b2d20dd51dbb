package dev.stoker.rules.quote;

import dev.stoker.rules.preflight.ClientNodes;
import dev.stoker.rules.storage.Gauge;
import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.StorageKind;
import dev.stoker.rules.storage.Tier;
import dev.stoker.rules.workload.WorkloadSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries every way to group a workload's roles into storages, and keeps the best. */
final class Shopper {

    private final CatalogShop catalog;
    private final WorkloadSpec spec;
    private final Tier tier;
    private final Latitude latitude;
    private final Asks asks;
    private final List<Role> roles;
    private final Map<Integer, @Nullable Basket> together = new HashMap<>();
    private final Map<Integer, @Nullable Basket> bestFor = new HashMap<>(Map.of(0, Basket.EMPTY));

    Shopper(CatalogShop catalog, WorkloadSpec spec, Tier tier, Latitude latitude, Asks asks) {
        this.catalog = catalog;
        this.spec = spec;
        this.tier = tier;
        this.latitude = latitude;
        this.asks = asks;
        Map<Role, StorageKind> recommended = latitude.recommended();
        roles = latitude.roles().stream()
                .filter(role -> recommended.get(role) != StorageKind.LOCAL_NVME)
                .filter(role -> asks.loads().stream().anyMatch(load -> load.role() == role))
                .toList();
    }

    /** A shopper for the dataset behind a cache. No other role's needs change, so what was found for them stands. */
    Shopper behindCache(Latitude cachedLatitude, Asks cachedAsks) {
        var cached = new Shopper(catalog, spec, tier, cachedLatitude, cachedAsks);
        if (cached.roles.equals(roles)) {
            cached.together.putAll(together);
            cached.together.keySet().removeIf(group -> rolesOf(group).contains(Role.DATASET));
        }
        return cached;
    }

    /** Absent if some role has no storage that reaches the tier. */
    @Nullable
    Basket best() {
        return best((1 << roles.size()) - 1);
    }

    /** Why the first role that has no storage has none. */
    String whyNot() {
        Role role = IntStream.range(0, roles.size())
                .filter(at -> inOne(1 << at) == null)
                .mapToObj(roles::get)
                .findFirst()
                .orElseThrow();
        return Arrays.stream(StorageKind.values())
                .filter(kind -> !latitude.grounds(List.of(role), kind).isEmpty())
                .map(kind -> order(List.of(role), kind))
                .flatMap(order -> Stream.of(
                        catalog.obstacle(order),
                        asks.flash() == null ? null : new FlashShop(order, asks.flash()).obstacle()))
                .filter(Objects::nonNull)
                .max(Obstacle.BY_NEARNESS)
                .map(Obstacle::sentence)
                .orElse("This provider sells no kind of storage that suits " + role.phrase() + ".");
    }

    /** A set of roles is a bit for each. Its first role shares a storage with each subset of the others in turn. */
    private @Nullable Basket best(int wanted) {
        if (bestFor.containsKey(wanted)) {
            return bestFor.get(wanted);
        }
        Basket best = null;
        for (int group = wanted; group > 0; group = (group - 1) & wanted) {
            Basket first = (group & Integer.lowestOneBit(wanted)) == 0 ? null : inOne(group);
            Basket rest = first == null ? null : best(wanted & ~group);
            if (first != null && rest != null) {
                best = Basket.better(best, first.plus(rest));
            }
        }
        bestFor.put(wanted, best);
        return best;
    }

    private @Nullable Basket inOne(int group) {
        if (!together.containsKey(group)) {
            together.put(group, inOne(rolesOf(group)));
        }
        return together.get(group);
    }

    private List<Role> rolesOf(int group) {
        List<Role> members = new ArrayList<>();
        for (int at = 0; at < roles.size(); at++) {
            if ((group >> at & 1) == 1) {
                members.add(roles.get(at));
            }
        }
        return members;
    }

    private @Nullable Basket inOne(List<Role> group) {
        Basket best = null;
        for (boolean lastResort : List.of(false, true)) {
            for (StorageKind kind : StorageKind.values()) {
                List<Choice> grounds = latitude.grounds(group, kind);
                if (!grounds.isEmpty()
                        && lastResort
                                == grounds.stream().anyMatch(choice -> choice.when() == Choice.When.LAST_RESORT)) {
                    best = Basket.better(best, buy(order(group, kind), grounds));
                }
            }
            // A group needs a last resort only if one of its roles does.
            if (best != null || (group.size() > 1 && group.stream().noneMatch(this::needsLastResort))) {
                break;
            }
        }
        return best;
    }

    private boolean needsLastResort(Role role) {
        Basket alone = inOne(1 << roles.indexOf(role));
        return alone != null && alone.entries().get(0).grounds().get(0).when() == Choice.When.LAST_RESORT;
    }

    private @Nullable Basket buy(Order order, List<Choice> grounds) {
        Purchase purchase = catalog.buy(order);
        Purchase built = asks.flash() == null ? null : new FlashShop(order, asks.flash()).buy();
        if (built != null && built.beats(purchase)) {
            purchase = built;
        }
        return purchase == null ? null : new Basket(List.of(new Basket.Entry(order, grounds, purchase)));
    }

    private Order order(List<Role> group, StorageKind kind) {
        Asks own = asks.of(group);
        return new Order(
                group,
                kind,
                tier,
                own,
                new Gauge(own.loads()),
                latitude.avoidedBy(group),
                ClientNodes.typeFor(spec, group));
    }
}
