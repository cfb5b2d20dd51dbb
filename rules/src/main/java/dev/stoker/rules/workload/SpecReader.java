package dev.stoker.rules.workload;

import dev.stoker.rules.input.Binder;
import dev.stoker.rules.input.Bound;
import dev.stoker.rules.input.Documents;
import dev.stoker.rules.input.Fault;
import dev.stoker.rules.machine.Directory;
import dev.stoker.rules.machine.Machines;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads a workload spec, and refuses it with every fault at once. It fills in no defaults. */
public final class SpecReader {

    /** A field that holds a name from the catalog. */
    private record Reference(List<String> section, String field, Directory<?> directory) {}

    private final Machines machines;
    private final List<Reference> references;

    public SpecReader(Machines machines) {
        this.machines = machines;
        references = List.of(
                new Reference(List.of("model"), "preset", machines.presetDirectory()),
                new Reference(List.of("cluster"), "gpu", machines.gpuDirectory()),
                new Reference(List.of("cluster"), "instanceType", machines.instanceTypeDirectory()),
                new Reference(List.of("training", "checkpoint"), "optimizer", machines.optimizerDirectory()),
                new Reference(List.of("fineTuning", "checkpoint"), "optimizer", machines.optimizerDirectory()),
                new Reference(List.of("inference", "cluster"), "gpu", machines.gpuDirectory()),
                new Reference(List.of("inference", "cluster"), "instanceType", machines.instanceTypeDirectory()));
    }

    /** The spec in canonical spelling, or throws {@link InvalidInput}. */
    public WorkloadSpec read(JsonNode document) {
        return read(document, "");
    }

    /** The same for a spec inside a request, whose own path, such as "workload", starts each fault's. */
    public WorkloadSpec read(JsonNode document, String path) {
        JsonNode respelt = document.deepCopy();
        List<Fault> faults = new ArrayList<>();
        references.forEach(reference -> respell(respelt, reference, faults));
        Bound<WorkloadSpec> bound = Binder.attempt(respelt, WorkloadSpec.class, "");
        faults.addAll(bound.faults());
        if (bound.value() != null) {
            faults.addAll(SpecChecks.faults(bound.value(), machines, faults));
        }
        return new Bound<>(
                        bound.value(),
                        faults.stream().map(fault -> within(path, fault)).toList())
                .orRefuse();
    }

    /** Holds a spec that was built in Java to all that a document is held to, and returns it in canonical spelling. */
    public WorkloadSpec check(WorkloadSpec spec) {
        return read(Documents.read(SpecDigest.canonicalJson(spec)));
    }

    private static void respell(JsonNode spec, Reference reference, List<Fault> faults) {
        JsonNode node = spec;
        for (String name : reference.section()) {
            node = node.path(name);
        }
        if (!(node instanceof ObjectNode section) || !section.hasNonNull(reference.field())) {
            return;
        }
        JsonNode written = section.remove(reference.field());
        String name = written.isValueNode() ? written.asString() : "";
        String canonical = reference.directory().canonicalName(name);
        if (canonical == null) {
            String field = String.join(".", reference.section()) + "." + reference.field();
            faults.add(new Fault(field, reference.directory().whyUnknown(name)));
        } else {
            section.put(reference.field(), canonical);
        }
    }

    private static Fault within(String path, Fault fault) {
        String dot = path.isEmpty() || fault.field().isEmpty() ? "" : ".";
        return new Fault(path + dot + fault.field(), fault.message());
    }
}
