package dev.stoker.evaluation.recommend;

import dev.stoker.evaluation.sizing.Recommending;
import dev.stoker.evaluation.sizing.Sizer;
import dev.stoker.evaluation.sizing.SpecWarnings;
import dev.stoker.input.spec.EmptyStage;
import dev.stoker.input.spec.Members;
import dev.stoker.rules.engine.Phase;
import dev.stoker.rules.requirement.Goal;
import dev.stoker.rules.workload.WorkloadSpec;
import dev.stoker.storage.pool.Sharing;
import java.util.List;

/** Runs the rules on a workload or a cluster, for a recommendation. */
public final class Recommender {

    private final Sizer sizer;
    private final Members members;

    public Recommender(Sizer sizer, Members members) {
        this.sizer = sizer;
        this.members = members;
    }

    public Recommendation recommend(WorkloadSpec spec) {
        if (spec.workloads() != null) {
            return new ClusterRecommender(sizer, spec, members.of(spec)).recommend();
        }
        return sizer.run(spec, List.of(new Recommending()), Phase.Step.SUPPLIED, session -> {
            var alone = new Sharing(session.only(Goal.class), 1);
            var roles = RecommendedPool.Placed.ownRoles(spec, session);
            return RecommendationWriter.of(spec, session, RecommendedPool.of(List.of(roles), alone));
        });
    }

    public SpecWarnings warningsAbout(List<EmptyStage> stages) {
        return SpecWarnings.about(stages, sizer.engine());
    }
}
