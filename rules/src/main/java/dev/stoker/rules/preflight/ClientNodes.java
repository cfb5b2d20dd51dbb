package dev.stoker.rules.preflight;

import dev.stoker.rules.machine.InstanceType;
import dev.stoker.rules.machine.Machines;
import dev.stoker.rules.storage.Role;
import dev.stoker.rules.workload.Cluster;
import dev.stoker.rules.workload.Inference;
import dev.stoker.rules.workload.WorkloadSpec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells which nodes use a storage, since its limits for one client depend on them. */
public final class ClientNodes {

    private ClientNodes() {}

    public static @Nullable InstanceType typeFor(WorkloadSpec spec, List<Role> roles) {
        Inference inference = spec.inference();
        boolean servesOnly = spec.job() == null || roles.equals(List.of(Role.WEIGHTS));
        Cluster cluster =
                servesOnly && inference != null && inference.cluster() != null ? inference.cluster() : spec.cluster();
        return cluster == null || cluster.instanceType() == null
                ? null
                : Machines.shipped().instanceType(cluster.instanceType());
    }
}
