package dev.stoker.evaluation.recommend;

import dev.stoker.evaluation.answer.Notice;
import dev.stoker.evaluation.runtime.RuleInfo;
import dev.stoker.evaluation.sizing.Explanations;
import dev.stoker.evaluation.sizing.Recommending;
import dev.stoker.evaluation.sizing.Sizer;
import dev.stoker.evaluation.sizing.cluster.ClusterFindings;
import dev.stoker.evaluation.sizing.cluster.InCluster;
import dev.stoker.evaluation.sizing.cluster.RestartTime;
import dev.stoker.evaluation.sizing.cluster.SizedMember;
import dev.stoker.evaluation.sizing.cluster.SizedMembers;
import dev.stoker.evaluation.sizing.placement.PoolChoice;
import dev.stoker.evaluation.sizing.prediction.Scenario;
import dev.stoker.input.spec.ResolvedMember;
import dev.stoker.rules.engine.Phase;
import dev.stoker.rules.storage.StorageKind;
import dev.stoker.rules.storage.Tier;
import dev.stoker.rules.workload.WorkloadSpec;
import dev.stoker.storage.model.Transfer;
import dev.stoker.storage.pool.ClusterRestart;
import dev.stoker.storage.pool.Sharing;
import java.util.ArrayList;
import java.util.List;

/** Sizes each member of a cluster as a job, and then the pools that they share. */
final class ClusterRecommender {

    private final Sizer sizer;
    private final WorkloadSpec spec;
    private final List<ResolvedMember> members;
    private final List<SizedMember> sized = new ArrayList<>();
    private final List<RecommendedPool.Placed> placed = new ArrayList<>();
    private final List<MemberRecommendation> answers = new ArrayList<>();
    private final List<List<RuleInfo>> fired = new ArrayList<>();
    private final ClusterFindings findings = new ClusterFindings();

    ClusterRecommender(Sizer sizer, WorkloadSpec spec, List<ResolvedMember> members) {
        this.sizer = sizer;
        this.spec = spec;
        this.members = members;
    }

    Recommendation recommend() {
        members.forEach(this::size);
        var all = new SizedMembers(sized);
        Sharing sharing = all.sharing(spec);
        List<RecommendedPool> withoutHomes = RecommendedPool.of(placed, sharing);
        return sizer.run(spec, facts(all, withoutHomes), Phase.Step.SUPPLIED, session -> {
            RecommendedPool.Placed own = RecommendedPool.Placed.ownRoles(spec, session);
            placed.add(own);
            List<RecommendedPool> pools = own.choices().isEmpty() ? withoutHomes : RecommendedPool.of(placed, sharing);
            Recommendation cluster = RecommendationWriter.of(spec, session, pools);
            findings.addOwn(cluster.findings());
            fired.add(cluster.rules());
            List<Notice> gathered = findings.all();
            return cluster.with(
                    RecommendationSummary.ofCluster(
                            cluster.tier(),
                            answers.stream().map(MemberRecommendation::tier).toList(),
                            pools,
                            gathered),
                    answers,
                    gathered,
                    Explanations.rules(fired.stream()));
        });
    }

    private void size(ResolvedMember member) {
        Recommendation alone =
                sizer.run(member.spec(), List.of(new Recommending(), new InCluster()), Phase.Step.SUPPLIED, session -> {
                    SizedMember read = SizedMember.read(member, session);
                    sized.add(read);
                    placed.add(new RecommendedPool.Placed(read.loads(), session.recorded(PoolChoice.class), true));
                    return RecommendationWriter.of(member.spec(), session, List.of());
                });
        answers.add(MemberRecommendation.of(member, alone));
        findings.add(member.name(), alone.findings());
        fired.add(alone.rules());
    }

    /** The rules for filesystems, flash and tests read a pool's needs and loads as they do a job's. */
    private static List<Object> facts(SizedMembers all, List<RecommendedPool> pools) {
        List<Object> facts = new ArrayList<>(List.of(new Recommending(), all));
        for (RecommendedPool pool : pools) {
            facts.add(pool.needs());
            if (pool.kind() == StorageKind.SHARED_FILESYSTEM) {
                pool.pooledLoads().filter(load -> load instanceof Transfer).forEach(facts::add);
            }
        }
        for (Tier tier : Tier.values()) {
            var restart = new ClusterRestart();
            pools.forEach(pool -> pool.countIn(restart, tier));
            facts.add(RestartTime.of(Scenario.of(tier), restart));
        }
        return facts;
    }
}
