package dev.stoker.evaluation.recommend;

import dev.stoker.evaluation.answer.Notice;
import dev.stoker.rules.finding.Severity;
import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.StorageKind;
import dev.stoker.rules.storage.Tier;
import dev.stoker.storage.model.Attachments;
import dev.stoker.storage.model.Limit;
import dev.stoker.storage.model.Needs;
import dev.stoker.text.Display;
import dev.stoker.text.Prose;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Says in a sentence or two what a recommendation comes to. */
final class RecommendationSummary {

    private RecommendationSummary() {}

    static String of(Tier tier, List<Needs> roles, List<Notice> findings) {
        Map<StorageKind, List<Needs>> byKind = new LinkedHashMap<>();
        roles.forEach(needs ->
                byKind.computeIfAbsent(needs.kind(), kind -> new ArrayList<>()).add(needs));
        List<String> clauses = new ArrayList<>();
        byKind.forEach((kind, sharing) ->
                clauses.add(clause(sharing.stream().map(Needs::role).toList(), kind) + figures(sharing, tier)));
        return (advice(tier, clauses) + mostSevere(findings)).strip();
    }

    static String ofCluster(Tier tier, List<Tier> ofMembers, List<RecommendedPool> pools, List<Notice> findings) {
        List<String> clauses = new ArrayList<>();
        pools.stream()
                .filter(RecommendedPool::shared)
                .forEach(pool -> clauses.add(
                        clause(pool.roles(), pool.kind()) + rates(pool.needs().at(tier))));
        pools.stream()
                .filter(pool -> !pool.shared())
                .collect(Collectors.groupingBy(
                        RecommendedPool::kind,
                        TreeMap::new,
                        Collectors.flatMapping(pool -> pool.roles().stream(), Collectors.toCollection(TreeSet::new))))
                .forEach((kind, roles) -> clauses.add("for some workloads, " + clause(roles, kind)));
        String mixed = ofMembers.stream().allMatch(tier::equals)
                ? ""
                : " Each workload is sized for its own tier: "
                        + Prose.list(ofMembers.stream()
                                .distinct()
                                .sorted()
                                .map(Prose::title)
                                .toList()) + ".";
        return (advice(tier, clauses) + mixed + mostSevere(findings)).strip();
    }

    private static String clause(Collection<Role> roles, StorageKind kind) {
        return Prose.list(roles.stream().map(Role::phrase).toList())
                + (kind.isObjectStore() ? " in " : " on ")
                + kind.phrase();
    }

    private static String advice(Tier tier, List<String> clauses) {
        return clauses.isEmpty() ? "" : "For " + Prose.title(tier) + ", put " + String.join("; ", clauses) + ".";
    }

    private static StringJoiner rates(Map<Limit, Amount> together) {
        var parts = new StringJoiner(", ", " (", ")").setEmptyValue("");
        if (together.containsKey(Limit.CAPACITY)) {
            parts.add(together.get(Limit.CAPACITY).text());
        }
        if (together.containsKey(Limit.READ)) {
            parts.add(together.get(Limit.READ) + " read");
        }
        if (together.containsKey(Limit.WRITE)) {
            parts.add(together.get(Limit.WRITE) + " write");
        }
        return parts;
    }

    private static String figures(List<Needs> sharing, Tier tier) {
        // Results need not state their size, and the other roles' capacity is still worth giving.
        List<Needs> counted = sharing.stream()
                .filter(needs -> needs.role() != Role.RESULTS || needs.figure(Limit.CAPACITY, tier) != null)
                .toList();
        Map<Limit, Amount> together =
                counted.isEmpty() ? Map.of() : Needs.together(counted).at(tier);
        StringJoiner parts = rates(together);
        if (sharing.stream().anyMatch(needs -> needs.role() == Role.VECTOR_INDEX)) {
            // An index is bought by these, and barely by bandwidth.
            if (together.containsKey(Limit.IOPS)) {
                parts.add(Display.number(together.get(Limit.IOPS).value()) + " IOPS");
            }
            parts.add("reads within " + together.get(Limit.LATENCY));
            sharing.stream()
                    .flatMap(needs -> needs.loads().stream())
                    .filter(load -> load instanceof Attachments && load.role() == Role.VECTOR_INDEX)
                    .forEach(load -> parts.add(
                            "the index divided among " + Display.count(((Attachments) load).nodes(), "nodes")));
        }
        return parts.toString();
    }

    private static String mostSevere(List<Notice> findings) {
        for (Severity severity : List.of(Severity.ERROR, Severity.WARNING)) {
            List<String> ids = findings.stream()
                    .filter(each -> each.severity() == severity)
                    .map(Notice::id)
                    .distinct()
                    .toList();
            if (!ids.isEmpty()) {
                String lead =
                        severity == Severity.ERROR ? " It will not work as described: see " : " Before you buy, see ";
                return lead + (ids.size() == 1 ? "the finding " : "the findings ") + Prose.list(ids) + ".";
            }
        }
        return "";
    }
}
