package dev.stoker.evaluation.recommend;

import dev.stoker.evaluation.answer.AssumedValue;
import dev.stoker.evaluation.answer.ExplainedNumber;
import dev.stoker.evaluation.answer.Notice;
import dev.stoker.evaluation.runtime.RuleInfo;
import dev.stoker.rules.storage.Tier;
import dev.stoker.rules.workload.WorkloadSpec;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The storage that a workload needs.
 *
 * @param summary What to get, and what to fix first.
 * @param tier The tier that placements, findings and the validation plan are for.
 * @param spec What was stated, in canonical spelling and with no defaults. Posting it gives the same answer.
 * @param assumptions Each value that was chosen for a field that the spec left open.
 * @param figures Sizes and rates worked out from the spec, by name. What does not apply or is not known is absent.
 * @param requirements The rates to buy at each tier, by name.
 * @param placements Where each role's data belongs, by role.
 * @param pools The storages to buy, each with the roles that it holds. Records of the first release lack it.
 * @param workloads For a cluster, each member's own answer. The cluster's `placements` then hold only `homes`.
 * @param references From 32 nodes, NVIDIA's own rates for as many of these GPUs.
 * @param predictions What each tier's required rates do to the job, by tier and then by name. Times are lower bounds.
 * @param findings What to know or fix, the most severe first.
 * @param validation How to prove the storage before relying on it.
 * @param rules The rules that fired.
 */
public record Recommendation(
        String summary,
        Tier tier,
        WorkloadSpec spec,
        List<AssumedValue> assumptions,
        Map<String, ExplainedNumber> figures,
        Map<String, TierRequirements> requirements,
        Map<String, RolePlacement> placements,
        @Nullable List<StoragePool> pools,
        @Nullable List<MemberRecommendation> workloads,
        @Nullable List<Reference> references,
        Map<String, Map<String, ExplainedNumber>> predictions,
        List<Notice> findings,
        ValidationPlan validation,
        List<RuleInfo> rules) {

    /** A cluster's own part, with what its members add to it. */
    Recommendation with(
            String clusterSummary,
            List<MemberRecommendation> members,
            List<Notice> allFindings,
            List<RuleInfo> allRules) {
        return new Recommendation(
                clusterSummary,
                tier,
                spec,
                assumptions,
                figures,
                requirements,
                placements,
                pools,
                members,
                references,
                predictions,
                allFindings,
                validation,
                allRules);
    }
}
