package dev.stoker.evaluation.preflight;

import dev.stoker.evaluation.answer.Money;
import dev.stoker.evaluation.preflight.benchmark.RoleRequests;
import dev.stoker.evaluation.preflight.fact.Assignment;
import dev.stoker.evaluation.preflight.fact.ClusterScope;
import dev.stoker.evaluation.preflight.fact.Neighbours;
import dev.stoker.evaluation.preflight.fact.SharedStorage;
import dev.stoker.evaluation.preflight.fact.SubmittedStorage;
import dev.stoker.evaluation.runtime.Session;
import dev.stoker.evaluation.sizing.Sizer;
import dev.stoker.evaluation.sizing.cluster.InCluster;
import dev.stoker.evaluation.sizing.cluster.RestartTime;
import dev.stoker.evaluation.sizing.cluster.SizedMember;
import dev.stoker.evaluation.sizing.cluster.SizedMembers;
import dev.stoker.evaluation.sizing.load.SessionLoads;
import dev.stoker.evaluation.sizing.placement.NeededRole;
import dev.stoker.evaluation.sizing.prediction.Scenario;
import dev.stoker.input.document.InvalidInput;
import dev.stoker.input.machine.Machines;
import dev.stoker.input.spec.Members;
import dev.stoker.input.spec.ResolvedMember;
import dev.stoker.rules.engine.Phase;
import dev.stoker.rules.storage.Role;
import dev.stoker.storage.catalog.Offerings;
import dev.stoker.storage.model.Storage;
import dev.stoker.storage.pool.ClusterRestart;
import dev.stoker.storage.pool.MemberLoads;
import dev.stoker.storage.pool.PooledLoad;
import dev.stoker.storage.pool.Sharing;
import dev.stoker.storage.pool.StorageShares;
import dev.stoker.storage.pool.WorkloadPool;
import dev.stoker.text.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Judges a cluster's storage. Each member is judged as a job, for all that is its own: kinds, coverage and the limits of
 * its nodes. Each storage that several use is then judged against their loads together.
 */
final class ClusterPreflighter {

    /** One storage, and the loads of each workload for the roles that it holds. */
    private record StorageUse(Storage storage, List<MemberLoads> members, Map<Role, RoleRequests> requests) {}

    private final Sizer sizer;
    private final Offerings offerings;
    private final Machines machines;
    private final PreflightInput input;
    private final Money money;
    private final List<ResolvedMember> members;
    private final SubmittedStorages submitted;
    private final Map<String, SubmittedStorage> submittedByName = new LinkedHashMap<>();
    private final Map<String, StorageUse> usesByName = new LinkedHashMap<>();
    private final List<StorageUse> nvmeUses = new ArrayList<>();
    private final Set<Role> roles = EnumSet.noneOf(Role.class);
    private final ClusterVerdict verdict = new ClusterVerdict();

    ClusterPreflighter(Sizer sizer, Offerings offerings, Machines machines, PreflightInput input, Money money) {
        this.sizer = sizer;
        this.offerings = offerings;
        this.machines = machines;
        this.input = input;
        this.money = money;
        members = new Members(machines).of(input.workload());
        submitted = new SubmittedStorages(offerings, input);
        submitted.all().forEach(each -> submittedByName.put(each.storage().name(), each));
    }

    Preflight judge() {
        List<String> unknown = submitted.unknownWorkloads(members);
        refuseIfStated(unknown);
        // What a member gets depends on the others, so all are located before any is judged.
        Sharing sharing = new SizedMembers(members.stream().map(this::locate).toList()).sharing(input.workload());
        Map<String, StorageShares> shares = new HashMap<>();
        usesByName.forEach(
                (name, each) -> shares.put(name, new StorageShares(new WorkloadPool(each.members(), sharing))));
        var sized = new SizedMembers(members.stream()
                .map(member -> judge(member, new Neighbours(member.name(), shares)))
                .toList());
        Preflight own = judgeOwn(
                sized, sharing, new ClusterScope(roles, !usesByName.isEmpty() || !nvmeUses.isEmpty(), unknown));
        usesByName.values().forEach(each -> judgeShared(each, sharing));
        return verdict.of(own, storage());
    }

    /** A wrong name in the request is refused. One in a tag or a label is left to the rules, which warn of it. */
    private void refuseIfStated(List<String> unknown) {
        if (!unknown.isEmpty() && !input.storage().isEmpty()) {
            throw new InvalidInput(
                    "storage",
                    "No workload is called " + Spelling.excerpt(unknown.get(0)) + ". "
                            + Spelling.suggest(
                                    unknown.get(0),
                                    members.stream().map(ResolvedMember::name).toList()));
        }
    }

    private SizedMember locate(ResolvedMember member) {
        return run(member, Neighbours.NONE, Phase.Step.LOCATED, (storages, session) -> {
            SizedMember sized = SizedMember.read(member, session);
            session.facts(NeededRole.class).forEach(each -> roles.add(each.role()));
            addUses(sized.loads(), session);
            return sized;
        });
    }

    private SizedMember judge(ResolvedMember member, Neighbours neighbours) {
        return run(member, neighbours, Phase.Step.JUDGED, (storages, session) -> {
            verdict.addMember(member, PreflightWriter.of(input, storages, session));
            return SizedMember.read(member, session);
        });
    }

    private <T> T run(
            ResolvedMember member,
            Neighbours neighbours,
            Phase.Step last,
            BiFunction<List<SubmittedStorage>, Session, T> reader) {
        PreflightInput own = input.of(member.spec());
        SubmittedStorages forMember = new SubmittedStorages(offerings, own);
        List<SubmittedStorage> storages = forMember.of(member.name(), input.workload()).stream()
                .map(neighbours::without)
                .toList();
        List<Object> given = PreflightFacts.of(own, forMember, storages, money);
        given.addAll(List.of(new InCluster(), neighbours));
        return sizer.run(member.spec(), given, last, session -> reader.apply(storages, session));
    }

    /** The cluster's own part: its home directories, its plan, and its members' predictions together. */
    private Preflight judgeOwn(SizedMembers sized, Sharing sharing, ClusterScope scope) {
        var restart = new ClusterRestart();
        Stream.concat(usesByName.values().stream(), nvmeUses.stream())
                .forEach(each -> restart.add(new WorkloadPool(each.members(), sharing), each.storage()));
        List<SubmittedStorage> storages = List.copyOf(submittedByName.values());
        List<Object> given = PreflightFacts.of(input, submitted, storages, money);
        given.addAll(List.of(sized, scope, Neighbours.NONE, RestartTime.of(Scenario.STATED, restart)));
        given.addAll(PreflightFacts.gpuNodes(input, machines));
        return sizer.run(input.workload(), given, Phase.Step.JUDGED, session -> {
            addUses(MemberLoads.alone(SessionLoads.HOMES, SessionLoads.of(session)), session);
            return PreflightWriter.of(input, storages, session);
        });
    }

    private void judgeShared(StorageUse shared, Sharing sharing) {
        var pool = new WorkloadPool(shared.members(), sharing);
        if (pool.copies() <= 1) {
            return;
        }
        Storage storage = shared.storage();
        // Each member was judged on its own part of private volumes.
        List<PooledLoad> loads = storage.isPrivate() ? pool.attachments() : pool.loads();
        List<Role> heldRoles = rolesOn(shared);
        // It is given no roles, since the rules would then look for a workload that has them.
        List<SubmittedStorage> storages = List.of(
                Objects.requireNonNull(submittedByName.get(storage.name())).holding(List.of()));
        var alone = new PreflightInput(input.workload(), heldRoles, List.of(), null, null, input.benchmark());
        List<Object> given = PreflightFacts.of(alone, submitted, storages, money);
        given.addAll(List.of(new InCluster(), sharing.goal(), new SharedStorage(pool, loads)));
        heldRoles.forEach(role -> given.add(new Assignment(role, storage)));
        loads.forEach(each -> given.add(each.load()));
        given.addAll(shared.requests().values());
        verdict.addShared(sizer.run(given, Phase.Step.JUDGED, session -> PreflightWriter.of(alone, storages, session)));
    }

    private void addUses(MemberLoads workload, Session session) {
        Map<String, List<Assignment>> assignments = session.facts(Assignment.class).stream()
                .collect(Collectors.groupingBy(each -> each.storage().name(), TreeMap::new, Collectors.toList()));
        assignments.forEach((name, assigned) -> {
            MemberLoads loads =
                    workload.of(assigned.stream().map(Assignment::role).toList());
            SubmittedStorage source = submittedByName.get(name);
            if (source == null) {
                nvmeUses.add(new StorageUse(assigned.get(0).storage(), List.of(loads.oneCopy()), Map.of()));
                return;
            }
            StorageUse all = usesByName.computeIfAbsent(
                    name, unused -> new StorageUse(source.storage(), new ArrayList<>(), new EnumMap<>(Role.class)));
            all.members().add(loads);
            // A test of the smallest requests stands for the larger ones too.
            session.facts(RoleRequests.class)
                    .forEach(each -> all.requests()
                            .merge(
                                    each.role(),
                                    each,
                                    BinaryOperator.minBy(Comparator.comparing(RoleRequests::ioSize))));
        });
    }

    private List<JudgedStorage> storage() {
        return submittedByName.values().stream()
                .filter(each -> each.action() == null
                        || usesByName.containsKey(each.storage().name()))
                .map(each -> {
                    StorageUse used = usesByName.get(each.storage().name());
                    return JudgedStorage.of(each, used == null ? List.of() : rolesOn(used));
                })
                .toList();
    }

    private static List<Role> rolesOn(StorageUse shared) {
        return shared.members().stream()
                .flatMap(member -> member.roles().stream())
                .distinct()
                .sorted()
                .toList();
    }
}
