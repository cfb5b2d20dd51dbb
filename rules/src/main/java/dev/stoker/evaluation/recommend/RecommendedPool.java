package dev.stoker.evaluation.recommend;

import dev.stoker.evaluation.runtime.InsertedFact;
import dev.stoker.evaluation.runtime.Session;
import dev.stoker.evaluation.sizing.load.SessionLoads;
import dev.stoker.evaluation.sizing.placement.PoolChoice;
import dev.stoker.input.spec.SpecDigest;
import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.StorageKind;
import dev.stoker.rules.storage.Tier;
import dev.stoker.rules.workload.WorkloadSpec;
import dev.stoker.storage.model.Limit;
import dev.stoker.storage.model.Load;
import dev.stoker.storage.model.Needs;
import dev.stoker.storage.pool.ClusterRestart;
import dev.stoker.storage.pool.MemberLoads;
import dev.stoker.storage.pool.PooledLoad;
import dev.stoker.storage.pool.Sharing;
import dev.stoker.storage.pool.WorkloadPool;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The roles that the rules put in one pool, and what they need of it together. */
final class RecommendedPool {

    private final String name;
    private final InsertedFact<PoolChoice> choice;
    private final List<Holding> holds;
    private final WorkloadPool pool;
    private final List<PooledLoad> together;
    private final List<PooledLoad> strictest;
    private final Needs needs;

    private RecommendedPool(String name, InsertedFact<PoolChoice> choice, List<Holding> holds, WorkloadPool pool) {
        this.name = name;
        this.choice = choice;
        this.holds = holds;
        this.pool = pool;
        together = choice.fact().shared() ? pool.loads() : pool.eachOnItsOwn();
        strictest = pool.strictest();
        needs = new Needs(roles().get(0), kind(), loads().map(PooledLoad::load).toList());
    }

    /**
     * A workload, and the pool that the rules chose for each of its roles.
     *
     * @param member whether its own volumes are named after it
     */
    record Placed(MemberLoads loads, List<InsertedFact<PoolChoice>> choices, boolean member) {

        /** The roles of a single job, or a cluster's home directories. */
        static Placed ownRoles(WorkloadSpec spec, Session session) {
            return new Placed(
                    MemberLoads.alone(SpecDigest.workloadName(spec), SessionLoads.of(session)),
                    session.recorded(PoolChoice.class),
                    false);
        }
    }

    /** Shared pools come first. */
    static List<RecommendedPool> of(List<Placed> workloads, Sharing sharing) {
        Map<String, InsertedFact<PoolChoice>> choices = new LinkedHashMap<>();
        Map<String, List<Holding>> holds = new HashMap<>();
        Map<String, List<MemberLoads>> members = new HashMap<>();
        for (Placed workload : workloads) {
            Map<String, List<Role>> roles = new HashMap<>();
            workload.choices().stream()
                    .sorted(Comparator.comparing(each -> each.fact().role()))
                    .forEach(choice -> {
                        boolean named = workload.member() && !choice.fact().shared();
                        String name = (named ? workload.loads().name() + "-" : "")
                                + choice.fact().name();
                        choices.putIfAbsent(name, choice);
                        roles.computeIfAbsent(name, unused -> new ArrayList<>())
                                .add(choice.fact().role());
                        holds.computeIfAbsent(name, unused -> new ArrayList<>())
                                .add(new Holding(
                                        workload.loads().name(), choice.fact().role()));
                    });
            roles.forEach((name, held) -> members.computeIfAbsent(name, unused -> new ArrayList<>())
                    .add(workload.loads().of(held)));
        }
        return choices.entrySet().stream()
                .sorted(Comparator.comparing(each -> !each.getValue().fact().shared()))
                .map(each -> new RecommendedPool(
                        each.getKey(),
                        each.getValue(),
                        Objects.requireNonNull(holds.get(each.getKey())),
                        new WorkloadPool(Objects.requireNonNull(members.get(each.getKey())), sharing)))
                .toList();
    }

    StorageKind kind() {
        return choice.fact().kind();
    }

    List<Role> roles() {
        return holds.stream().map(Holding::role).distinct().sorted().toList();
    }

    boolean shared() {
        return choice.fact().shared();
    }

    Needs needs() {
        return needs;
    }

    /** The loads that come from all its workloads together. */
    Stream<Load> pooledLoads() {
        return together.stream().map(PooledLoad::load);
    }

    void countIn(ClusterRestart restart, Tier tier) {
        restart.add(pool, needs.storageAt(tier));
    }

    StoragePool written(Tier tier) {
        var drivers = new IdentityHashMap<Load, String>();
        loads().forEach(each -> drivers.put(each.load(), each.driver()));
        Map<Limit, Needs.Need> figures = needs.byLimit(tier);
        Map<String, String> drivenBy = new LinkedHashMap<>();
        figures.forEach((limit, need) -> drivenBy.put(limit.id(), Objects.requireNonNull(drivers.get(need.load()))));
        return new StoragePool(name, kind(), holds, RoleNeeds.of(figures, need -> choice.rule()), drivenBy);
    }

    private Stream<PooledLoad> loads() {
        return Stream.concat(together.stream(), strictest.stream());
    }
}
