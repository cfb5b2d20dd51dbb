package dev.stoker.evaluation.preflight;

import dev.stoker.evaluation.answer.Money;
import dev.stoker.evaluation.preflight.fact.GpuFleet;
import dev.stoker.evaluation.preflight.fact.PreflightScope;
import dev.stoker.evaluation.preflight.fact.SubmittedStorage;
import dev.stoker.input.machine.Machines;
import java.util.ArrayList;
import java.util.List;

/** What the rules are told of a pre-flight's storage, and of the file that it came from. */
final class PreflightFacts {

    private PreflightFacts() {}

    /** More may be added to the list. */
    static List<Object> of(
            PreflightInput input, SubmittedStorages submitted, List<SubmittedStorage> storages, Money money) {
        List<Object> given = new ArrayList<>(storages);
        given.add(new PreflightScope(input.roles(), input.plan() != null));
        given.add(submitted);
        given.add(money);
        given.add(new FixSearch(submitted, input.workload(), storages));
        if (input.plan() != null) {
            given.add(input.plan());
            // As facts they are joined by an index. A rule that walked the list for each storage would be quadratic.
            given.addAll(input.plan().storage());
        }
        if (input.manifests() != null) {
            given.add(input.manifests());
            given.addAll(submitted.claims());
        }
        if (input.benchmark() != null) {
            given.add(input.benchmark());
            given.addAll(input.benchmark().measurements());
        }
        return given;
    }

    /** The plan's GPU nodes, if there is a plan. */
    static List<GpuFleet> gpuNodes(PreflightInput input, Machines machines) {
        return input.plan() == null ? List.of() : List.of(GpuFleet.of(input.plan(), machines));
    }
}
