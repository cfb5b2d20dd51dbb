package dev.stoker.evaluation.preflight;

import dev.stoker.evaluation.answer.Money;
import dev.stoker.evaluation.preflight.fact.Neighbours;
import dev.stoker.evaluation.preflight.fact.SubmittedStorage;
import dev.stoker.evaluation.sizing.Sizer;
import dev.stoker.input.machine.Machines;
import dev.stoker.rules.engine.Phase;
import dev.stoker.storage.catalog.Offerings;
import java.util.List;

/** Runs the rules on a workload or a cluster, and on its storage, for a pre-flight. */
public final class Preflighter {

    private final Sizer sizer;
    private final Offerings offerings;
    private final Machines machines;

    public Preflighter(Sizer sizer, Offerings offerings, Machines machines) {
        this.sizer = sizer;
        this.offerings = offerings;
        this.machines = machines;
    }

    public Preflight judge(PreflightInput input) {
        return judge(input, Money.USD);
    }

    /** @param money the currency in which sentences give lost GPU time */
    public Preflight judge(PreflightInput input, Money money) {
        if (input.workload().workloads() != null) {
            return new ClusterPreflighter(sizer, offerings, machines, input, money).judge();
        }
        var submitted = new SubmittedStorages(offerings, input);
        List<SubmittedStorage> storages = submitted.all();
        List<Object> given = PreflightFacts.of(input, submitted, storages, money);
        given.add(Neighbours.NONE);
        given.addAll(PreflightFacts.gpuNodes(input, machines));
        return sizer.run(
                input.workload(), given, Phase.Step.JUDGED, session -> PreflightWriter.of(input, storages, session));
    }
}
