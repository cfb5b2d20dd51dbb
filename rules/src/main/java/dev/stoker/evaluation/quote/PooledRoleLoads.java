package dev.stoker.evaluation.quote;

import dev.stoker.evaluation.quote.fact.MonthlyTraffic;
import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.StorageKind;
import dev.stoker.storage.model.Attachments;
import dev.stoker.storage.model.CapacityLoad;
import dev.stoker.storage.model.Load;
import dev.stoker.storage.model.Storage;
import dev.stoker.storage.pool.PooledLoad;
import dev.stoker.storage.pool.Sharing;
import dev.stoker.storage.pool.StorageShares;
import dev.stoker.storage.pool.WorkloadPool;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Adds up what several workloads ask of one storage that a quote may buy, and what they move and lose on it. */
final class PooledRoleLoads {

    private final Map<QuotedMember, List<Role>> held;
    private final WorkloadPool pool;
    private final double clusterHours;

    /** @param held the roles that the storage holds for each workload */
    PooledRoleLoads(Map<QuotedMember, List<Role>> held, List<QuotedMember> cluster, Sharing sharing) {
        this.held = held;
        pool = new WorkloadPool(
                held.entrySet().stream()
                        .map(each -> each.getKey().loads().of(each.getValue()))
                        .toList(),
                sharing);
        clusterHours = cluster.stream().mapToDouble(QuotedMember::rentedHours).sum();
    }

    RoleLoads on(StorageKind kind) {
        RoleLoads first = held.keySet().iterator().next().asks();
        return new RoleLoads(
                kind.isPrivate() && pool.copies() > 1
                        ? onOwnVolumes()
                        : Stream.concat(pool.loads().stream(), pool.strictest().stream())
                                .map(PooledLoad::load)
                                .toList(),
                traffic(),
                all(RoleLoads::itemNotes),
                all(RoleLoads::unsized),
                all(RoleLoads::heavy),
                first.flash(),
                first.buildable(),
                first.held(),
                first.loss() == null ? null : loss(),
                null,
                null,
                first.month());
    }

    /** What is whole on each volume is already counted for each by {@link LoadChecker}. */
    private List<Load> onOwnVolumes() {
        List<Load> ofOneCopy = pool.members().get(0).loads();
        Predicate<Load> wholeOnEach = load -> load instanceof CapacityLoad
                && ofOneCopy.stream()
                        .anyMatch(each -> each instanceof Attachments nodes
                                && nodes.role() == load.role()
                                && nodes.wholeOnEach());
        return Stream.of(
                        ofOneCopy.stream().filter(wholeOnEach),
                        pool.eachOnItsOwn().stream().map(PooledLoad::load).filter(wholeOnEach.negate()),
                        pool.attachments().stream().map(PooledLoad::load))
                .flatMap(loads -> loads)
                .toList();
    }

    private List<MonthlyTraffic> traffic() {
        if (pool.copies() == 1) {
            return all(RoleLoads::traffic);
        }
        Map<List<Object>, MonthlyTraffic> sums = new LinkedHashMap<>();
        held.forEach((member, roles) -> member.asks()
                .of(roles)
                .traffic()
                .forEach(moved -> sums.merge(
                        List.of(moved.role(), moved.direction()),
                        moved.times(member.loads().count()),
                        MonthlyTraffic::plus)));
        return List.copyOf(sums.values());
    }

    /** Each job's loss is worked out for the whole cluster's spend, so it counts by its share of the GPUs. */
    private StorageLoss loss() {
        var shares = new StorageShares(pool);
        Map<QuotedMember, Double> weights = new LinkedHashMap<>();
        held.keySet().stream()
                .filter(member -> member.rentedHours() > 0)
                .forEach(member -> weights.put(member, member.rentedHours() / clusterHours));
        return (roles, storage) -> {
            double sum = 0;
            for (Map.Entry<QuotedMember, Double> each : weights.entrySet()) {
                QuotedMember member = each.getKey();
                String name = Objects.requireNonNull(member.member()).name();
                Storage reached = shares.reachedBy(name, storage);
                Storage left = shares.leftTo(name, reached);
                StorageLoss loss = Objects.requireNonNull(member.asks().loss());
                for (Role role : Objects.requireNonNull(held.get(member))) {
                    sum += each.getValue() * loss.of(List.of(role), shares.forRole(name, role, reached, left));
                }
            }
            return sum;
        };
    }

    private <T> List<T> all(Function<RoleLoads, List<T>> part) {
        return held.entrySet().stream()
                .flatMap(each -> part.apply(each.getKey().asks().of(each.getValue())).stream())
                .distinct()
                .toList();
    }
}
