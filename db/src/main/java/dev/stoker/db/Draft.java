package dev.stoker.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A decision that is ready to be stored.
 *
 * @param labels what the record can be searched by; usually the workload's
 * @param input the normalised input as UTF-8 text; equal bytes, workload and rule set make a repeat
 * @param ruleSet the digest of a rule set that {@link RuleSets#save} has stored
 * @param build the version of the software that answered
 * @param verdict the answer's top-level {@code verdict}, or null if it has none
 * @param answer writes the answer as a new array holding a UTF-8 JSON object. Search columns are verified against
 *     these hashed bytes, so its top level must hold the stamp's {@code id}, {@code version}, {@code createdAt},
 *     {@code hash} and {@code previousHash}, and the draft's {@code kind}, {@code workloadName}, {@code ruleSet}, and,
 *     if it has them, {@code labels} and {@code verdict}. It runs under the tenant's lock, perhaps twice, so it should
 *     only put those fields in front of bytes that were written beforehand.
 */
@SuppressWarnings("ArrayRecordComponent") // Drafts are never compared.
public record Draft(
        String tenant,
        String caller,
        RecordKind kind,
        String workloadName,
        Map<String, String> labels,
        byte[] input,
        String ruleSet,
        String build,
        @Nullable String verdict,
        Function<Stamp, byte[]> answer) {

    public Draft {
        labels = Map.copyOf(labels);
        if (!Arrays.equals(input, new String(input, UTF_8).getBytes(UTF_8))) {
            throw new IllegalArgumentException("The input must be UTF-8, since an export holds it as text.");
        }
    }
}
