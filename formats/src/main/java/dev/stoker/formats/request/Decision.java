package dev.stoker.formats.request;

import dev.stoker.evaluation.runtime.RuleInfo;
import dev.stoker.input.spec.SpecDigest;
import dev.stoker.rules.workload.WorkloadSpec;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the rules answered to one request.
 *
 * @param workload gives the record its name and labels
 * @param input all that the rules saw, as a value that Jackson writes the same way each time
 * @param answer a record or a JSON object, with none of the record fields
 * @param verdict the answer's top-level {@code verdict}, if it has one
 * @param firedRules the answer's {@code rules}
 */
public record Decision(
        AnswerKind kind,
        ResolvedWorkload workload,
        Object input,
        Object answer,
        @Nullable String verdict,
        List<RuleInfo> firedRules,
        String ruleSet) {

    /** The record fields that do not depend on being stored. */
    public RecordHeader header() {
        WorkloadSpec spec = workload.spec();
        return new RecordHeader(
                null,
                kind.id(),
                SpecDigest.workloadName(spec),
                null,
                null,
                ruleSet,
                null,
                null,
                spec.labels(),
                workload.stored());
    }

    /** The same decision, for a spec that turns out to be a stored version's. */
    public Decision against(WorkloadVersion stored) {
        return new Decision(kind, workload.storedAs(stored), input, answer, verdict, firedRules, ruleSet);
    }

    /** The whole answer, as it is given when nothing is stored. */
    public byte[] dryRunJson() {
        return AnswerJson.join(AnswerJson.write(header()), answerJson());
    }

    /** The answer without the record fields. Like the input, it is refused if it is too large to store. */
    public byte[] answerJson() {
        return AnswerJson.writeWithinLimit(answer);
    }

    /** Equal bytes make a repeat. They name the stored version, or a repeat's {@code against} could name another. */
    public byte[] inputJson() {
        byte[] seen = AnswerJson.writeWithinLimit(input);
        WorkloadVersion stored = workload.stored();
        return stored == null ? seen : AnswerJson.join(seen, AnswerJson.write(Map.of("against", stored)));
    }
}
