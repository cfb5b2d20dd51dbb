package dev.stoker.storage.pool;

import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.storage.Role;
import dev.stoker.storage.model.Direction;
import dev.stoker.storage.model.Limit;
import dev.stoker.storage.model.LimitLoad;
import dev.stoker.storage.model.Storage;
import dev.stoker.storage.model.Trait;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What each workload on a storage can expect of it on average, with the others at work. Predictions rest on this. */
public final class StorageShares {

    private static final List<Limit> RATES = List.of(Limit.READ, Limit.WRITE);
    private static final List<Limit> SHARED = List.of(Limit.READ, Limit.WRITE, Limit.IOPS, Limit.METADATA_OPS);

    /**
     * One copy's mean use of a figure, and how many copies make their bursts together.
     *
     * @param bursting the nodes that make a burst, for each role that has one
     */
    private record Use(double mean, int together, Map<Role, Integer> bursting) {}

    private final Map<String, Map<Limit, Use>> uses = new HashMap<>();
    private final Map<String, Integer> nodes = new HashMap<>();
    private final Map<Limit, Double> totals = new EnumMap<>(Limit.class);
    private final long allNodes;
    private final int copies;

    public StorageShares(WorkloadPool pool) {
        for (MemberLoads member : pool.members()) {
            Map<Limit, Use> own = new EnumMap<>(Limit.class);
            SHARED.forEach(limit -> own.put(limit, use(member, limit)));
            own.forEach((limit, use) -> totals.merge(limit, use.mean() * member.count(), Double::sum));
            uses.put(member.name(), own);
            nodes.put(member.name(), member.nodes());
        }
        allNodes = pool.members().stream().mapToLong(WorkloadPool::nodes).sum();
        copies = pool.copies();
    }

    /** The private volumes that one copy gets, in proportion to its nodes. Other storage is all within its reach. */
    public Storage reachedBy(String member, Storage storage) {
        if (!storage.isPrivate() || copies <= 1 || !nodes.containsKey(member)) {
            return storage;
        }
        int count = (int) Math.max(1, (long) storage.count() * nodes.get(member) / allNodes);
        Amount used = storage.used() == null
                ? null
                : storage.used().times((double) count / storage.count()).settled();
        return new Storage(storage.name(), storage.delivery(), count, used);
    }

    /** A storage with the rates that the other workloads leave to one copy. */
    public Storage leftTo(String member, Storage storage) {
        Map<Limit, Use> own = uses.get(member);
        if (storage.isPrivate() || copies <= 1 || own == null) {
            return storage;
        }
        Map<Limit, Amount> limits = new EnumMap<>(Limit.class);
        limits.putAll(storage.delivery().limits());
        for (Limit limit : SHARED) {
            limits.computeIfPresent(
                    limit, (unused, whole) -> Amount.of(whole.value() * share(own, limit, storage), whole.dimension()));
        }
        return storage.delivering(storage.delivery().with(limits));
    }

    /**
     * The same for one role. A storage serves all its clients alike, so however little the others leave, a burst gets at least
     * its nodes' part of the whole.
     *
     * @param left what {@link #leftTo} gives for this storage
     */
    public Storage forRole(String member, Role role, Storage storage, Storage left) {
        Map<Limit, Use> own = uses.get(member);
        if (storage.isPrivate() || copies <= 1 || own == null) {
            return left;
        }
        Storage fair = left;
        for (Limit limit : RATES) {
            Integer bursting = Objects.requireNonNull(own.get(limit)).bursting().get(role);
            Amount whole = storage.delivery().limit(limit);
            if (bursting != null && whole != null) {
                double least = whole.value() * bursting / allNodes;
                if (least > Objects.requireNonNull(left.delivery().limit(limit)).value()) {
                    Map<Limit, Amount> limits = new EnumMap<>(fair.delivery().limits());
                    limits.put(limit, Amount.of(least, whole.dimension()));
                    fair = fair.delivering(fair.delivery().with(limits));
                }
            }
        }
        return fair;
    }

    /** A workload gets what the others leave on average. When they leave too little, each gets its part of the whole. */
    private double share(Map<Limit, Use> own, Limit limit, Storage storage) {
        List<Limit> budget = storage.has(Trait.SHARED_BUDGET) && (limit == Limit.READ || limit == Limit.WRITE)
                ? List.of(Limit.READ, Limit.WRITE)
                : List.of(limit);
        int together = Objects.requireNonNull(own.get(limit)).together();
        double mine = 0;
        double all = 0;
        for (Limit each : budget) {
            Amount whole = storage.total(each);
            if (whole != null) {
                mine += Objects.requireNonNull(own.get(each)).mean() * together / whole.value();
                all += totals.getOrDefault(each, 0.0) / whole.value();
            }
        }
        double part = mine > 0 ? mine / all : (double) together / copies;
        return (all > 1 ? part : Math.max(part, 1 - (all - mine))) / together;
    }

    private static Use use(MemberLoads member, Limit limit) {
        if (limit == Limit.IOPS || limit == Limit.METADATA_OPS) {
            return new Use(
                    member.only(LimitLoad.class)
                            .filter(load -> load.limit() == limit)
                            .mapToDouble(load -> Traffic.demand(load.target()))
                            .sum(),
                    1,
                    Map.of());
        }
        List<Traffic> traffic = member.traffic(limit == Limit.READ ? Direction.READ : Direction.WRITE);
        Map<Role, Integer> bursting = new EnumMap<>(Role.class);
        for (Traffic each : traffic) {
            if (!each.steady()) {
                int nodes = Math.min(each.transfer().clients().nodes(), member.nodes());
                bursting.merge(each.transfer().role(), nodes, Math::min);
            }
        }
        return new Use(
                traffic.stream().mapToDouble(Traffic::meanRate).sum(),
                traffic.stream()
                        .filter(each -> !each.steady())
                        .mapToInt(Traffic::together)
                        .min()
                        .orElse(1),
                bursting);
    }
}
