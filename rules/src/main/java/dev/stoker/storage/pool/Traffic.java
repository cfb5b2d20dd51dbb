package dev.stoker.storage.pool;

import dev.stoker.rules.storage.Role;
import dev.stoker.storage.model.Target;
import dev.stoker.storage.model.Transfer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One transfer of one workload, as the others on its storage meet it.
 *
 * @param recurrence absent if it never stops, or is made only at the start
 */
record Traffic(
        MemberLoads member, Transfer transfer, @Nullable Recurrence recurrence) {

    boolean steady() {
        return recurrence == null && transfer.continuous();
    }

    /** Whether both are sure to run at once, as two loads of one workload. Preparation may be over before the rest starts. */
    boolean surelyMeets(Traffic other) {
        return (transfer.role() == Role.PREPARATION) == (other.transfer.role() == Role.PREPARATION);
    }

    Traffic alsoHeldTo(Traffic other) {
        return new Traffic(member, transfer.aimed(target -> target.max(other.transfer.target())), recurrence);
    }

    /** How many of the workload's copies make it at the same moment. */
    int together() {
        return member.inStep() && !steady() && (recurrence == null || recurrence.scheduled()) ? member.count() : 1;
    }

    /** One copy's bytes a second over all time, with no margin. */
    double meanRate() {
        if (recurrence != null) {
            return recurrence.meanRate();
        }
        return steady() ? demand(transfer.target()) : 0;
    }

    /** What it adds to a storage's load now and then, if each copy runs it at this rate; absent if it does not recur. */
    Overlap.@Nullable Burst burst(double rate) {
        return recurrence == null
                ? null
                : new Overlap.Burst(rate * together(), Math.min(1, meanRate() / rate), member.count() / together());
    }

    /** What a load that never stops really takes. */
    static double demand(Target target) {
        return Objects.requireNonNullElse(target.harmless(), target.required().good())
                .value();
    }
}
