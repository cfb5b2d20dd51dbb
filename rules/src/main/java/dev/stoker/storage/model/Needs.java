package dev.stoker.storage.model;

import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.StorageKind;
import dev.stoker.rules.storage.Tier;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** All that one role asks of its storage. With the loads of several, it is named for the first. */
public record Needs(Role role, StorageKind kind, List<Load> loads) {

    /** One figure of a storage, and the load that asks the most of it. */
    public record Need(Amount amount, Load load) {}

    /** What several roles ask of one storage that holds them all. There must be at least one. */
    public static Needs together(List<Needs> roles) {
        List<Load> all = roles.stream().flatMap(each -> each.loads.stream()).toList();
        return new Needs(roles.get(0).role, roles.get(0).kind, all);
    }

    /** The figures of a storage that meets every load at a tier and does no more. */
    public Map<Limit, Need> byLimit(Tier tier) {
        Map<Limit, Need> needs = new EnumMap<>(Limit.class);
        BiConsumer<Limit, Need> note =
                (limit, need) -> needs.merge(limit, need, (one, other) -> both(limit, one, other));
        for (Load load : loads) {
            if (load instanceof CapacityLoad space && space.size() != null) {
                Amount size = space.size();
                note.accept(Limit.CAPACITY, new Need(kind.isObjectStore() ? size : size.over(space.fill()), load));
            } else if (load instanceof Bandwidth bandwidth) {
                bandwidth
                        .transfers()
                        .forEach(
                                each -> note.accept(each.direction().aggregate(), new Need(each.required(tier), load)));
            } else if (load instanceof LimitLoad bound && !(bound.limit() == Limit.INODES && kind.isObjectStore())) {
                note.accept(bound.limit(), new Need(bound.target().required().at(tier), load));
            }
        }
        for (SteadySum sum : SteadySum.in(loads)) {
            note.accept(sum.limit(), new Need(sum.target().required().at(tier), sum.largest(tier)));
        }
        if (loads.stream().anyMatch(load -> load instanceof CapacityLoad space && space.size() == null)) {
            needs.remove(Limit.CAPACITY);
        }
        return needs;
    }

    private static Need both(Limit limit, Need one, Need other) {
        Comparator<Need> bySize = Comparator.comparing(Need::amount).thenComparing(Need::load, Load.BY_ROLE);
        Need larger = BinaryOperator.maxBy(bySize).apply(one, other);
        return switch (limit) {
            case CAPACITY, INODES -> new Need(one.amount().plus(other.amount()), larger.load());
            case LATENCY -> BinaryOperator.minBy(bySize).apply(one, other);
            default -> larger;
        };
    }

    /** The same, as figures alone. */
    public Map<Limit, Amount> at(Tier tier) {
        Map<Limit, Amount> limits = new EnumMap<>(Limit.class);
        byLimit(tier).forEach((limit, need) -> limits.put(limit, need.amount().settled()));
        return limits;
    }

    public @Nullable Amount figure(Limit limit, Tier tier) {
        return at(tier).get(limit);
    }

    public Storage storageAt(Tier tier) {
        return new Storage(role.id(), Delivery.of(kind, at(tier), Set.of()), 1, null);
    }
}
