package dev.stoker.evaluation.preflight;

import dev.stoker.evaluation.answer.Unit;
import dev.stoker.evaluation.preflight.fact.Status;
import dev.stoker.evaluation.sizing.cluster.ClusterFindings;
import dev.stoker.rules.storage.Role;
import dev.stoker.storage.model.Bottleneck;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a storage was held to.
 *
 * @param id A requirement's id, or `capacity`, `inodes`, `datasetLatency`, `maxNodes`, `sharedBudget`,
 *     `steadyRead`, `steadyWrite`, `steadyIops`, `baseModelRead`, `storageKind`, `quota`, `smallFiles`, `coverage` or `plan`.
 * @param storageName The storage; absent when the check is that there is one.
 * @param roles The roles that ask for it.
 * @param workloads In a cluster, the members that this is about, to each of which `patch.workload` applies. Absent when
 *     it is about all that share the storage.
 * @param status `not-checked` means that an optional figure was not given, and leaves the verdict alone.
 * @param required What the tier requires. For a latency it is the most that is allowed.
 * @param minimum Below this the job is harmed, or what the spec states is missed, and the check fails. Between this and
 *     `required` it warns.
 * @param provided What reaches the job, after the limits of each node.
 * @param unit The unit of the three numbers.
 * @param limit What holds `provided` where it is.
 * @param message The comparison in words, and for a failure, what it costs.
 * @param fix How to make it pass, free fixes first.
 * @param patch The first fix that can be applied as it stands.
 * @param rule The id of the rule that gave the status.
 */
public record Check(
        String id,
        @Nullable String storageName,
        List<Role> roles,
        @Nullable List<String> workloads,
        Status status,
        @Nullable BigDecimal required,
        @Nullable BigDecimal minimum,
        @Nullable BigDecimal provided,
        @Nullable Unit unit,
        @Nullable Bottleneck limit,
        String message,
        @Nullable String fix,
        @Nullable Patch patch,
        String rule) {

    static final Comparator<Check> WORST_FIRST = Comparator.comparing(Check::status)
            .thenComparing(check -> Objects.requireNonNullElse(check.storageName(), ""))
            .thenComparing(Check::id)
            .thenComparing(Check::message);

    static Check withoutFigures(
            String id,
            @Nullable String storageName,
            List<Role> roles,
            Status status,
            String message,
            String fix,
            String rule) {
        return new Check(id, storageName, roles, null, status, null, null, null, null, null, message, fix, null, rule);
    }

    Check about(List<String> members) {
        return new Check(
                id,
                storageName,
                roles,
                members,
                status,
                required,
                minimum,
                provided,
                unit,
                limit,
                ClusterFindings.about(members, message),
                fix,
                patch,
                rule);
    }
}
