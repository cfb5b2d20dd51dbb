package dev.stoker.storage.pool;

import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.requirement.Goal;
import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.Tiered;
import dev.stoker.storage.model.Attachments;
import dev.stoker.storage.model.Bandwidth;
import dev.stoker.storage.model.Direction;
import dev.stoker.storage.model.Load;
import dev.stoker.storage.model.Target;
import dev.stoker.storage.model.Transfer;
import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one copy of a workload asks of storage, with all that is needed to add it to others.
 *
 * @param goal absent if it takes the cluster's
 */
public record MemberLoads(
        String name,
        int count,
        boolean inStep,
        @Nullable Goal goal,
        List<Load> loads,
        List<Recurrence> recurrences,
        List<CommonData> common,
        List<RestartRead> restartReads) {

    public static MemberLoads alone(String name, List<Load> loads) {
        return new MemberLoads(name, 1, false, null, loads, List.of(), List.of(), List.of());
    }

    /** What it asks for some of its roles. */
    public MemberLoads of(Collection<Role> roles) {
        return new MemberLoads(
                name,
                count,
                inStep,
                goal,
                loads.stream().filter(load -> roles.contains(load.role())).toList(),
                recurrences,
                common.stream().filter(data -> roles.contains(data.role())).toList(),
                restartReads.stream()
                        .filter(read -> roles.contains(read.role()))
                        .toList());
    }

    public MemberLoads oneCopy() {
        return new MemberLoads(name, 1, inStep, goal, loads, recurrences, common, restartReads);
    }

    public MemberLoads aimingAt(@Nullable Goal other) {
        return new MemberLoads(name, count, inStep, other, loads, recurrences, common, restartReads);
    }

    public List<Role> roles() {
        return loads.stream().map(Load::role).distinct().sorted().toList();
    }

    /** Whether it prepares data on a storage that its other stages read or write too. */
    boolean preparesFirst() {
        return only(Bandwidth.class).anyMatch(load -> load.role() == Role.PREPARATION)
                && only(Bandwidth.class).anyMatch(load -> load.role() != Role.PREPARATION);
    }

    /** What it asks once it has gone on to those stages. */
    MemberLoads prepared() {
        return preparesFirst() ? of(EnumSet.complementOf(EnumSet.of(Role.PREPARATION))) : this;
    }

    /** The nodes of one copy that mount the storage. */
    int nodes() {
        return only(Attachments.class).mapToInt(Attachments::nodes).max().orElse(1);
    }

    <T extends Load> Stream<T> only(Class<T> type) {
        return loads.stream().filter(type::isInstance).map(type::cast);
    }

    /** Several loads may each hold one transfer to a rate, and it is still made once. */
    List<Traffic> traffic(Direction direction) {
        Map<Object, Traffic> made = new LinkedHashMap<>();
        only(Bandwidth.class)
                .flatMap(load -> load.transfers().stream())
                .filter(transfer -> transfer.direction() == direction)
                .map(transfer -> new Traffic(this, transfer, recurrenceOf(transfer)))
                .forEach(each -> made.merge(
                        Objects.requireNonNullElse(
                                each.recurrence(), each.transfer().id()),
                        each,
                        Traffic::alsoHeldTo));
        return List.copyOf(made.values());
    }

    /** Its loads that never stop. The others meet some of these as bursts: reloads, and saves in the background. */
    List<Traffic> continuous(Direction direction) {
        return only(Transfer.class)
                .filter(transfer -> transfer.continuous() && transfer.direction() == direction)
                .map(transfer -> new Traffic(this, transfer, recurrenceOf(transfer)))
                .toList();
    }

    /** A target as the cluster must read it. A workload with a tier of its own asks the same at each of the cluster's. */
    Target under(Goal cluster, Target target) {
        if (goal == null || goal.equals(cluster)) {
            return target;
        }
        Tiered required = Tiered.of(target.required().at(goal.tier()));
        if (!goal.stated()) {
            return new Target(required, target.minimum(), target.harmless());
        }
        Amount least = target.failsBeyond(goal);
        return new Target(required, least == null ? null : Tiered.of(least), least);
    }

    private @Nullable Recurrence recurrenceOf(Transfer transfer) {
        return recurrences.stream()
                .filter(each -> each.checks().contains(transfer.id()))
                .findAny()
                .orElse(null);
    }
}
