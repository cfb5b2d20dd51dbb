package dev.stoker.rules.workload;

import dev.stoker.rules.machine.Gpu;
import dev.stoker.rules.machine.InstanceType;
import dev.stoker.rules.machine.Machines;
import dev.stoker.rules.quantity.Display;
import dev.stoker.rules.storage.Provider;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Holds what a spec says of its nodes and provider against its instance types. */
final class ClusterChecks {

    private final Machines machines;
    private final Objections objections;
    private @Nullable Provider provider;
    private String providerField = "provider";

    private ClusterChecks(@Nullable Provider provider, Machines machines, Objections objections) {
        this.provider = provider;
        this.machines = machines;
        this.objections = objections;
    }

    static void check(WorkloadSpec spec, Machines machines, Objections objections) {
        var checks = new ClusterChecks(spec.provider(), machines, objections);
        checks.checkCluster("cluster", spec.cluster());
        checks.checkCluster(
                "inference.cluster",
                spec.inference() == null ? null : spec.inference().cluster());
        if (spec.hardware() != null && checks.provider != null && checks.provider != Provider.ON_PREM) {
            objections.add(
                    "hardware",
                    "Describes storage that you build, but " + checks.providerField + " puts this workload on "
                            + checks.provider.id() + ". Leave one of them out.");
        }
    }

    private void checkCluster(String section, @Nullable Cluster cluster) {
        if (cluster == null || cluster.instanceType() == null) {
            return;
        }
        InstanceType type = Objects.requireNonNull(machines.instanceType(cluster.instanceType()));
        String field = section + ".instanceType";
        String against = "Contradicts " + field + ": " + type.name() + " has ";
        checkProvider(field, type);
        if (cluster.gpu() != null && !describes(cluster.gpu(), type)) {
            objections.add(section + ".gpu", against + type.gpu() + " GPUs.");
        }
        if (cluster.gpusPerNode() != null && cluster.gpusPerNode() > type.gpus()) {
            objections.add(section + ".gpusPerNode", against + Display.count(type.gpus(), "GPUs") + ".");
        }
    }

    private void checkProvider(String field, InstanceType type) {
        if (provider == null) {
            provider = type.provider();
            providerField = field;
        } else if (provider != type.provider()) {
            objections.add(
                    field,
                    type.name() + " is on " + type.provider().id() + ", but " + providerField
                            + " puts this workload on " + provider.id() + ".");
        }
    }

    /** "A100" is true of a node with the 40 GB variant, too. */
    private boolean describes(String gpu, InstanceType type) {
        Gpu fitted = Objects.requireNonNull(machines.gpu(type.gpu()));
        return gpu.equals(fitted.name()) || gpu.equals(fitted.variantOf());
    }
}
