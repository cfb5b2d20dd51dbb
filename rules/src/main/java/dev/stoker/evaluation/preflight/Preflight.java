package dev.stoker.evaluation.preflight;

import dev.stoker.evaluation.answer.AssumedValue;
import dev.stoker.evaluation.answer.ExplainedNumber;
import dev.stoker.evaluation.answer.Notice;
import dev.stoker.evaluation.preflight.benchmark.MeasuredRun;
import dev.stoker.evaluation.preflight.fact.AchievedTier;
import dev.stoker.evaluation.preflight.fact.Verdict;
import dev.stoker.evaluation.runtime.RuleInfo;
import dev.stoker.rules.storage.Tier;
import dev.stoker.rules.workload.WorkloadSpec;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A judgement of storage against a workload.
 *
 * @param verdict The worst of the checks; `fail` too if a finding is an error. `unknown` is never a pass.
 * @param summary The verdict, and the first thing to fix.
 * @param tier The tier that was aimed at.
 * @param achievedTier The highest tier that the spec could state with no check failing. Absent when that cannot be told.
 * @param checks Each comparison, the worst first.
 * @param prediction What this storage does to the job, by name. Times are lower bounds.
 * @param findings What else to know or fix, the most severe first.
 * @param workloads For a cluster, what the storage does to each member.
 * @param storage Each storage that was stated, or that holds a role in the plan.
 * @param measurements For a benchmark, what was measured and which check took it.
 * @param spec The workload that was judged against.
 * @param assumptions Each value that was chosen for a field that the spec left open.
 * @param rules The rules that fired.
 */
public record Preflight(
        Verdict verdict,
        String summary,
        Tier tier,
        @Nullable AchievedTier achievedTier,
        List<Check> checks,
        Map<String, ExplainedNumber> prediction,
        List<Notice> findings,
        @Nullable List<MemberPreflight> workloads,
        List<JudgedStorage> storage,
        @Nullable List<MeasuredRun> measurements,
        WorkloadSpec spec,
        List<AssumedValue> assumptions,
        List<RuleInfo> rules) {}
