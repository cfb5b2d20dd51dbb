package dev.stoker.rules.assumption;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoker.rules.input.Refusals;
import dev.stoker.rules.machine.Machines;
import dev.stoker.rules.storage.Tier;
import dev.stoker.rules.workload.SpecReader;
import dev.stoker.rules.workload.WorkloadSpec;
import dev.stoker.rules.workload.Writers;
import java.util.List;
import org.junit.jupiter.api.Test;

class SettingFieldsTest {

    private static final SpecReader SPECS = new SpecReader(Machines.shipped());

    @Test
    void fieldsAtEveryDepthAreSetAndTheRestKept() {
        WorkloadSpec stated = spec("{model: {parameters: 7B}, cluster: {nodes: 2}, training: {}}");

        WorkloadSpec filled = SpecFields.with(
                stated,
                List.of(
                        new Assumption("training.checkpoint.writers", Writers.SINGLE, "A test."),
                        new Assumption("cluster.gpusPerNode", 4, "A test."),
                        new Assumption("tier", Tier.BEST, "A test."),
                        new Assumption("training.epochs", 3, "A test."),
                        new Assumption("training.checkpoint.keep", 5, "A test.")));

        assertThat(filled).isEqualTo(spec("""
                {tier: best, model: {parameters: 7B}, cluster: {nodes: 2, gpusPerNode: 4},
                 training: {epochs: 3, checkpoint: {writers: single, keep: 5}}}"""));
    }

    private static WorkloadSpec spec(String yaml) {
        return SPECS.read(Refusals.document(yaml));
    }
}
