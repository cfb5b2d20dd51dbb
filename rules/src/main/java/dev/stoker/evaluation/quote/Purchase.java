package dev.stoker.evaluation.quote;

import dev.stoker.evaluation.quote.fact.AllowedKind;
import dev.stoker.evaluation.sizing.cluster.ClusterFindings;
import dev.stoker.input.spec.ResolvedMember;
import dev.stoker.input.spec.WorkloadNames;
import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.StorageKind;
import dev.stoker.rules.workload.WorkloadSpec;
import dev.stoker.storage.pool.Sharing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Roles of a cluster's workloads that one search buys for, and may put on one storage. Within it, all the data of one
 * role goes to one place, so the search is no wider than a single job's however many workloads there are.
 *
 * @param holders the workloads of each role
 * @param cluster all the cluster's workloads
 * @param volumes whether it is for the copies of one workload, which may have volumes of their own
 */
record Purchase(
        SortedMap<Role, List<QuotedMember>> holders, List<QuotedMember> cluster, Sharing sharing, boolean volumes) {

    /** The ways to divide a cluster into purchases: with volumes wherever they are recommended, and with as few as may be. */
    static List<List<Purchase>> divisions(List<QuotedMember> cluster, Sharing sharing) {
        if (cluster.size() == 1) {
            return List.of(List.of(ofOne(
                    cluster.get(0),
                    cluster.get(0).allowed().toBuy(cluster.get(0).asks()),
                    cluster,
                    sharing)));
        }
        List<Purchase> withVolumes = divide(cluster, sharing, kinds -> !isPoolable(kinds.get(0)));
        return withVolumes.stream().noneMatch(Purchase::volumes)
                ? List.of(withVolumes)
                : List.of(
                        withVolumes,
                        divide(cluster, sharing, kinds -> kinds.stream().noneMatch(Purchase::isPoolable)));
    }

    private static List<Purchase> divide(
            List<QuotedMember> cluster, Sharing sharing, Predicate<List<AllowedKind>> onVolumes) {
        List<Purchase> own = new ArrayList<>();
        SortedMap<Role, SortedMap<StorageKind, List<QuotedMember>>> byKind = new TreeMap<>();
        for (QuotedMember member : cluster) {
            List<Role> apart = new ArrayList<>();
            for (Role role : member.allowed().toBuy(member.asks())) {
                List<AllowedKind> kinds = member.kindsFor(role);
                if (onVolumes.test(kinds)) {
                    apart.add(role);
                } else {
                    StorageKind first = AllowedChoices.bought(kinds.stream()
                            .filter(Purchase::isPoolable)
                            .findFirst()
                            .orElseThrow()
                            .kind());
                    byKind.computeIfAbsent(role, unused -> new TreeMap<>())
                            .computeIfAbsent(first, unused -> new ArrayList<>())
                            .add(member);
                }
            }
            if (!apart.isEmpty()) {
                own.add(ofOne(member, apart, cluster, sharing));
            }
        }
        // A role that some workloads want on a filesystem and others in a bucket goes in two purchases.
        List<Purchase> purchases = new ArrayList<>();
        byKind.forEach((role, kinds) -> {
            int at = 0;
            for (List<QuotedMember> members : kinds.values()) {
                if (at == purchases.size()) {
                    purchases.add(new Purchase(new TreeMap<>(), cluster, sharing, false));
                }
                purchases.get(at++).holders.put(role, members);
            }
        });
        purchases.addAll(own);
        return purchases;
    }

    private static Purchase ofOne(QuotedMember member, List<Role> roles, List<QuotedMember> cluster, Sharing sharing) {
        SortedMap<Role, List<QuotedMember>> holders = new TreeMap<>();
        roles.forEach(role -> holders.put(role, List.of(member)));
        return new Purchase(holders, cluster, sharing, true);
    }

    private static boolean isPoolable(AllowedKind choice) {
        return choice.kind().isPoolable();
    }

    LayoutSearch search(ProductSearch catalog, boolean pricedOnly) {
        List<QuotedMember> members =
                holders.values().stream().flatMap(List::stream).toList();
        AllowedChoices first = (members.isEmpty() ? cluster : members).get(0).allowed();
        List<Role> roles = List.copyOf(holders.keySet());
        var allowed = new AllowedChoices(
                sharing.goal(),
                roles,
                roles.stream()
                        .flatMap(this::allowedToAll)
                        .sorted(Comparator.comparing(AllowedKind::when))
                        .toList(),
                members.stream()
                        .flatMap(each -> each.allowed().excluded().stream())
                        .distinct()
                        .toList(),
                members.stream()
                        .flatMap(each -> each.allowed().dedicated().stream())
                        .distinct()
                        .toList(),
                List.of(),
                List.of(),
                first.disqualifying(),
                first.ranking());
        WorkloadSpec nodes = (members.isEmpty() ? cluster : members).get(0).spec();
        Map<List<Object>, RoleLoads> known = new HashMap<>();
        return new LayoutSearch(
                catalog,
                nodes,
                allowed,
                roles,
                (group, kind) -> known.computeIfAbsent(
                        List.of(group, kind.isPrivate()),
                        unused -> new PooledRoleLoads(held(group), cluster, sharing).on(kind)),
                pricedOnly);
    }

    /** Why its search found nothing. A workload that would find nothing on its own either is named. */
    String whyNot(LayoutSearch failed, ProductSearch catalog, boolean pricedOnly) {
        for (var each : held(List.copyOf(holders.keySet())).entrySet()) {
            ResolvedMember member = each.getKey().member();
            LayoutSearch alone =
                    ofOne(each.getKey(), each.getValue(), cluster, sharing).search(catalog, pricedOnly);
            if (member != null && alone.best() == null) {
                return ClusterFindings.about(List.of(member.name()), alone.whyNot());
            }
        }
        return failed.whyNot();
    }

    /** The {@code workloads} of a storage with these roles; absent if it holds them for all. */
    @Nullable
    List<String> workloads(List<Role> roles) {
        Map<QuotedMember, List<Role>> held = held(roles);
        List<String> entries = new ArrayList<>();
        boolean all = true;
        for (QuotedMember member : cluster) {
            List<Role> own = held.getOrDefault(member, List.of());
            boolean whole = own.equals(member.allowed().roles().stream()
                    .filter(roles::contains)
                    .filter(member.loads().roles()::contains)
                    .toList());
            all &= whole;
            ResolvedMember resolved = member.member();
            if (resolved != null && !own.isEmpty()) {
                entries.addAll(
                        whole
                                ? List.of(resolved.name())
                                : own.stream()
                                        .map(role -> WorkloadNames.entry(resolved.name(), role))
                                        .toList());
            }
        }
        return all ? null : entries;
    }

    private Map<QuotedMember, List<Role>> held(List<Role> roles) {
        Map<QuotedMember, List<Role>> held = new LinkedHashMap<>();
        roles.forEach(role -> Objects.requireNonNull(holders.get(role))
                .forEach(member -> held.computeIfAbsent(member, unused -> new ArrayList<>())
                        .add(role)));
        return held;
    }

    /** The kinds that suit every workload of a role, each as welcome as it is to any of them. */
    private Stream<AllowedKind> allowedToAll(Role role) {
        List<List<AllowedKind>> each = Objects.requireNonNull(holders.get(role)).stream()
                .map(member -> member.kindsFor(role))
                .toList();
        Set<StorageKind> common = EnumSet.allOf(StorageKind.class);
        each.forEach(kinds -> common.retainAll(kinds.stream()
                .map(choice -> AllowedChoices.bought(choice.kind()))
                .toList()));
        return each.stream()
                .flatMap(List::stream)
                .filter(choice ->
                        common.contains(AllowedChoices.bought(choice.kind())) && (volumes || isPoolable(choice)))
                .distinct();
    }
}
