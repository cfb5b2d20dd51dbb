package dev.stoker.storage.pool;

import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.Tier;
import dev.stoker.storage.model.Attachments;
import dev.stoker.storage.model.Bandwidth;
import dev.stoker.storage.model.CapacityLoad;
import dev.stoker.storage.model.Direction;
import dev.stoker.storage.model.Limit;
import dev.stoker.storage.model.LimitLoad;
import dev.stoker.storage.model.Load;
import dev.stoker.storage.model.SimultaneousTransfers;
import dev.stoker.storage.model.SteadySum;
import dev.stoker.storage.model.Target;
import dev.stoker.storage.model.Transfer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The workloads on one storage, and what they ask of it together. It is arithmetic alone, like {@link LoadChecker}. */
public final class WorkloadPool {

    private final List<MemberLoads> members;
    private final Sharing sharing;

    /** @param members each with the loads of only those roles that this storage holds for it */
    public WorkloadPool(List<MemberLoads> members, Sharing sharing) {
        this.members =
                members.stream().filter(member -> !member.loads().isEmpty()).toList();
        this.sharing = sharing;
    }

    public List<MemberLoads> members() {
        return members;
    }

    public int copies() {
        return members.stream().mapToInt(MemberLoads::count).sum();
    }

    /** What they ask of a storage that all of them reach. One copy of one workload asks what it would alone. */
    public List<PooledLoad> loads() {
        if (copies() <= 1) {
            return eachOnItsOwn();
        }
        List<PooledLoad> loads = new ArrayList<>(attachments());
        all(CapacityLoad.class)
                .map(Load::role)
                .distinct()
                .sorted()
                .forEach(role -> loads.add(PooledSpace.bytes(members, role)));
        Set<Role> counted = EnumSet.noneOf(Role.class);
        all(LimitLoad.class)
                .filter(load -> load.limit() == Limit.INODES && counted.add(load.role()))
                .forEach(load -> loads.add(PooledSpace.files(members, load)));
        operations(Limit.IOPS).ifPresent(loads::add);
        operations(Limit.METADATA_OPS).ifPresent(loads::add);
        loads.addAll(transfers());
        return loads;
    }

    /** The loads that do not add up, of the workloads that ask the most: a latency, and the rate of one node. */
    public List<PooledLoad> strictest() {
        if (copies() <= 1) {
            return List.of();
        }
        Map<String, PooledLoad> strictest = new TreeMap<>();
        for (MemberLoads member : members) {
            List<Load> withSums = new ArrayList<>(member.loads());
            for (SteadySum sum : SteadySum.in(member.loads())) {
                if (sum.limit() != Limit.IOPS) {
                    withSums.add(sum.asTransfer());
                }
            }
            for (Load own : withSums) {
                Load load = own.aimed(target -> member.under(sharing.goal(), target));
                if (strictness(load) > 0) {
                    strictest.merge(
                            load.id(),
                            new PooledLoad(
                                    load instanceof Transfer transfer ? transfer.continuing(false) : load,
                                    member.name()),
                            BinaryOperator.maxBy(Comparator.comparingDouble(each -> strictness(each.load()))));
                }
            }
        }
        return List.copyOf(strictest.values());
    }

    /** The nodes of all the workloads mount the storage. Home directories are mounted by those same nodes. */
    public List<PooledLoad> attachments() {
        MemberLoads largest = Collections.max(members, Comparator.comparingLong(WorkloadPool::nodes));
        Map<Boolean, Long> nodes = members.stream()
                .collect(Collectors.partitioningBy(
                        member -> member.roles().contains(Role.HOMES), Collectors.summingLong(WorkloadPool::nodes)));
        var all = new Attachments(largest.roles().get(0), atMostInt(Collections.max(nodes.values())), false);
        return List.of(new PooledLoad(all, largest.name()));
    }

    /** What the copies of a workload ask in all, when each has a storage of its own. */
    public List<PooledLoad> eachOnItsOwn() {
        return members.stream()
                .flatMap(member -> member.loads().stream()
                        .map(load -> load.aimed(target -> member.under(sharing.goal(), target)))
                        .map(load ->
                                new PooledLoad(member.count() == 1 ? load : load.times(member.count()), member.name())))
                .toList();
    }

    static int atMostInt(long nodes) {
        return (int) Math.min(Integer.MAX_VALUE, nodes);
    }

    static long nodes(MemberLoads member) {
        return (long) member.count() * member.nodes();
    }

    private List<PooledLoad> transfers() {
        var reads = new PooledTransfers(members, Direction.READ, sharing);
        List<PooledLoad> writes = new PooledTransfers(members, Direction.WRITE, sharing).byCheck();
        List<PooledLoad> loads = new ArrayList<>(reads.byCheck());
        loads.addAll(writes);
        // One workload goes on reading while another saves.
        Transfer steadyReads = reads.steady();
        PooledLoad most = largest(writes);
        if (steadyReads != null && most != null) {
            loads.add(new PooledLoad(atOnce(steadyReads, (Transfer) most.load()), most.driver()));
        }
        return loads;
    }

    /** A workload's preparation may be over before its other stages start, so it adds only to what is required. */
    private SimultaneousTransfers atOnce(Transfer reads, Transfer writes) {
        Transfer sureReads = reads;
        Transfer sureWrites = writes;
        if (members.stream().anyMatch(MemberLoads::preparesFirst)) {
            List<MemberLoads> prepared =
                    members.stream().map(MemberLoads::prepared).toList();
            sureReads = new PooledTransfers(prepared, Direction.READ, sharing).steady();
            PooledLoad most = largest(new PooledTransfers(prepared, Direction.WRITE, sharing).byCheck());
            sureWrites = most == null ? null : (Transfer) most.load();
        }
        return new SimultaneousTransfers(
                List.of(failingAs(SteadySum.READ, reads, sureReads), failingAs(SteadySum.WRITE, writes, sureWrites)));
    }

    private static Transfer failingAs(String id, Transfer all, @Nullable Transfer sure) {
        Target target = all.target().failingAs(sure == null ? null : sure.target());
        return new Transfer(id, all.role(), all.direction(), target, all.clients(), true);
    }

    private @Nullable PooledLoad largest(List<PooledLoad> transfers) {
        return transfers.stream()
                .max(Comparator.comparing(
                        each -> ((Transfer) each.load()).required(sharing.goal().tier())))
                .orElse(null);
    }

    /** Operations go on all the time, so all of each workload's count. The sum has the id of the largest. */
    private Optional<PooledLoad> operations(Limit limit) {
        Comparator<LimitLoad> bySize = Comparator.comparing(
                load -> load.target().required().at(sharing.goal().tier()));
        List<PooledLoad> parts = members.stream()
                .flatMap(member -> member.only(LimitLoad.class)
                        .filter(load -> load.limit() == limit)
                        .map(load -> load.aimed(
                                target -> member.under(sharing.goal(), target).times(member.count())))
                        .map(load -> new PooledLoad(load, member.name())))
                .toList();
        return parts.stream()
                .max(Comparator.comparing(part -> (LimitLoad) part.load(), bySize))
                .map(largest -> {
                    Target sum = parts.stream()
                            .map(part -> ((LimitLoad) part.load()).target().settled())
                            .reduce((one, other) -> one.settled().plus(other))
                            .orElseThrow();
                    return new PooledLoad(largest.load().aimed(own -> sum), largest.driver());
                });
    }

    private double strictness(Load load) {
        Tier tier = sharing.goal().tier();
        if (load instanceof Bandwidth bandwidth) {
            return bandwidth.transfers().stream()
                    .mapToDouble(each -> each.requiredPerNode(tier).value())
                    .max()
                    .orElseThrow();
        }
        return load instanceof LimitLoad bound && bound.limit() == Limit.LATENCY
                ? 1 / bound.target().required().at(tier).value()
                : 0;
    }

    private <T extends Load> Stream<T> all(Class<T> type) {
        return members.stream().flatMap(member -> member.only(type));
    }
}
