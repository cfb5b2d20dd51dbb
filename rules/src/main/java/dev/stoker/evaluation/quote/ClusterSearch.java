package dev.stoker.evaluation.quote;

import dev.stoker.evaluation.quote.fact.GpuRent;
import dev.stoker.evaluation.quote.fact.Ranking;
import dev.stoker.evaluation.sizing.cluster.ClusterFindings;
import dev.stoker.input.spec.Members;
import dev.stoker.input.spec.ResolvedMember;
import dev.stoker.input.spec.SpecFields;
import dev.stoker.rules.requirement.Goal;
import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.Tier;
import dev.stoker.rules.workload.Cache;
import dev.stoker.rules.workload.WorkloadSpec;
import dev.stoker.storage.pool.Sharing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the best of one provider's storage for all of a cluster's workloads. */
final class ClusterSearch implements StorageSearch {

    private final ProductSearch catalog;
    private final WorkloadSpec spec;
    private final List<JobChoices> jobs = new ArrayList<>();

    ClusterSearch(QuoteEvaluations evaluations, ProductSearch catalog, WorkloadSpec spec, @Nullable TuningGoal tuning) {
        this.catalog = catalog;
        this.spec = spec;
        // With no tier of the cluster's, a member's spec has one only if the member states it.
        for (ResolvedMember member : evaluations.members(SpecFields.with(spec, "tier", null))) {
            jobs.add(new JobChoices(evaluations, member.spec(), member, tuning));
        }
        if (spec.users() != null) {
            jobs.add(new JobChoices(
                    evaluations,
                    SpecFields.with(SpecFields.with(spec, "tier", null), "workloads", null),
                    null,
                    tuning));
        }
    }

    @Override
    public Result at(@Nullable Tier tier, boolean pricedOnly) {
        Set<@Nullable DatasetPath> paths = new LinkedHashSet<>(Collections.singleton(null));
        for (JobChoices job : jobs) {
            String ruledOut = allowed(job, tier).whyNone();
            if (ruledOut != null) {
                return new Lacking(
                        ClusterFindings.about(List.of(String.valueOf(job.spec().name())), ruledOut));
            }
            paths.addAll(job.paths(allowed(job, tier)));
        }
        Result best = new Lacking("A dataset needs a cache.");
        Set<List<DatasetPath>> tried = new HashSet<>();
        for (DatasetPath path : paths) {
            List<QuotedMember> members = jobs.stream()
                    .flatMap(job -> Stream.ofNullable(QuotedMember.of(job, allowed(job, tier), path)))
                    .toList();
            if (members.size() == jobs.size()
                    && tried.add(members.stream().map(QuotedMember::path).toList())) {
                for (List<Purchase> purchases : Purchase.divisions(members, sharing(members, tier))) {
                    best = better(
                            best,
                            buy(purchases, members, tier, pricedOnly),
                            members.get(0).allowed().ranking());
                }
            }
        }
        return best;
    }

    private static AllowedChoices allowed(JobChoices job, @Nullable Tier tier) {
        return job.allowed(job.spec().tier() == null ? tier : job.spec().tier());
    }

    private static Sharing sharing(List<QuotedMember> members, @Nullable Tier tier) {
        Tier highest = Collections.max(members.stream()
                .filter(each -> each.member() != null)
                .map(each -> each.allowed().goal().tier())
                .toList());
        return new Sharing(
                new Goal(tier == null ? highest : tier, tier != null),
                Objects.requireNonNull(members.get(0).asks().sized()).sharing().confidence());
    }

    private static Result better(Result one, Result other, Ranking ranking) {
        if (!(one instanceof Found first)) {
            return other;
        }
        return other instanceof Found second && second.layout().beats(first.layout(), ranking) ? other : one;
    }

    private Result buy(List<Purchase> purchases, List<QuotedMember> members, @Nullable Tier tier, boolean pricedOnly) {
        List<StorageLayout.Entry> entries = new ArrayList<>();
        Map<String, Integer> names = new HashMap<>();
        for (Purchase purchase : purchases) {
            LayoutSearch search = purchase.search(catalog, pricedOnly);
            StorageLayout layout = search.best();
            if (layout == null) {
                return new Lacking(purchase.whyNot(search, catalog, pricedOnly));
            }
            for (StorageLayout.Entry entry : layout.entries()) {
                int number = names.merge(entry.wanted().name(), 1, Integer::sum);
                entries.add(entry.named(
                        entry.wanted().name() + (number == 1 ? "" : "-" + number),
                        () -> purchase.workloads(entry.wanted().roles())));
            }
        }
        List<Role> onNvme = members.stream()
                .flatMap(each -> each.allowed().onNvme().stream())
                .distinct()
                .sorted()
                .toList();
        return new Found(
                served(members, tier),
                new StorageLayout(entries),
                onNvme,
                members.get(0).asks().month(),
                rent(members));
    }

    private WorkloadSpec served(List<QuotedMember> members, @Nullable Tier tier) {
        Map<Integer, Map<String, @Nullable Object>> caches = new HashMap<>();
        for (QuotedMember each : members) {
            if (each.member() != null && each.path().cached()) {
                caches.put(each.member().index(), Collections.singletonMap("dataset.cache", Cache.NVME));
            }
        }
        return Members.with(SpecFields.with(spec, "tier", tier), caches);
    }

    /** Absent unless the GPUs of every job have a price. */
    private static @Nullable GpuRent rent(List<QuotedMember> members) {
        double hours = 0;
        double cost = 0;
        for (QuotedMember each : members) {
            GpuRent rent = each.asks().rent();
            if (rent == null && each.spec().job() != null) {
                return null;
            }
            hours += each.rentedHours();
            cost += rent == null ? 0 : each.rentedHours() * rent.hourPrice();
        }
        return hours == 0 ? null : new GpuRent(hours, cost / hours);
    }
}
