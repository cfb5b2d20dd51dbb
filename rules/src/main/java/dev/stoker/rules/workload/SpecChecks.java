package dev.stoker.rules.workload;

import dev.stoker.rules.input.Fault;
import dev.stoker.rules.input.Spelling;
import dev.stoker.rules.machine.Machines;
import dev.stoker.rules.machine.Preset;
import dev.stoker.rules.quantity.Count;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the fields of a spec that contradict each other, and those that its stages cannot do without. */
final class SpecChecks {

    private static final int MAX_LABEL_KEY = 128;
    private static final int MAX_LABEL_VALUE = 1024;

    /** Models are named in round numbers: Llama 3.2 1B has 1.24 billion parameters. */
    private static final double PRESET_TOLERANCE = 1.25;

    private static final String MODEL_SIZE = "model.parameters or model.preset";

    private final WorkloadSpec spec;
    private final Objections objections;
    private final @Nullable Preset preset;
    private final @Nullable Count parameters;

    private SpecChecks(WorkloadSpec spec, Machines machines, Objections objections) {
        this.spec = spec;
        this.objections = objections;
        Model model = spec.model();
        preset = model == null || model.preset() == null ? null : machines.preset(model.preset());
        Count stated = model == null ? null : model.parameters();
        parameters = stated == null && preset != null ? preset.parameters() : stated;
    }

    static List<Fault> faults(WorkloadSpec spec, Machines machines, List<Fault> earlier) {
        var objections = new Objections(earlier);
        new SpecChecks(spec, machines, objections).checkAll();
        DatasetChecks.check(spec, objections);
        ClusterChecks.check(spec, machines, objections);
        return objections.found();
    }

    private void checkAll() {
        checkStages();
        if (spec.labels() != null) {
            spec.labels().forEach(this::checkLabel);
        }
        if (spec.model() != null) {
            checkModel(spec.model());
        }
        if (spec.training() != null) {
            checkJob("training", spec.training());
        }
        if (spec.fineTuning() != null) {
            checkJob("fineTuning", spec.fineTuning());
            checkFineTuning(spec.fineTuning());
        }
        if (spec.inference() != null) {
            checkInference(spec.inference());
        }
    }

    private void checkStages() {
        boolean none =
                spec.job() == null && spec.preparation() == null && spec.inference() == null && spec.rag() == null;
        if (none && !objections.unreadable("preparation", "training", "fineTuning", "inference", "rag")) {
            objections.add(
                    "",
                    "A spec needs a stage: preparation, training, fineTuning, inference or rag. To take a stage's"
                            + " defaults write \"training: {}\", since a bare \"training:\" is null, which means absent.");
        }
        if (spec.training() != null && spec.fineTuning() != null) {
            objections.add("fineTuning", "Contradicts training. Size each in a spec of its own.");
        }
        boolean nodesStated = spec.cluster() != null && spec.cluster().nodes() != null;
        if (spec.job() != null && !nodesStated && !objections.unreadable("cluster.nodes")) {
            objections.add("cluster.nodes", "Is required for training and fineTuning.");
        }
    }

    private void checkLabel(String key, String value) {
        if (key.isBlank() || key.codePointCount(0, key.length()) > MAX_LABEL_KEY) {
            objections.add("labels", "A label's name must have 1 to " + MAX_LABEL_KEY + " characters.");
        } else if (value.codePointCount(0, value.length()) > MAX_LABEL_VALUE) {
            objections.add("labels." + Spelling.excerpt(key), "Must have at most " + MAX_LABEL_VALUE + " characters.");
        }
    }

    private void checkModel(Model model) {
        if (model.activeParameters() != null && modelSizeMissing()) {
            objections.add("model.activeParameters", "Needs the total too: state " + MODEL_SIZE + ".");
        }
        objections.notAbove("model.activeParameters", model.activeParameters(), "model.parameters", parameters);
        if (preset != null && model.parameters() != null) {
            double ratio = model.parameters().value() / preset.parameters().value();
            if (Math.max(ratio, 1 / ratio) > PRESET_TOLERANCE) {
                objections.add(
                        "model.parameters",
                        "Contradicts model.preset: " + preset.name() + " has "
                                + preset.parameters().text() + ". State one of them.");
            }
        }
    }

    private void checkJob(String stage, Job job) {
        boolean sized = spec.dataset() != null
                || (job.checkpoint() != null && job.checkpoint().size() != null);
        if (!sized && modelSizeMissing() && !objections.unreadable("dataset", stage + ".checkpoint.size")) {
            objections.add(stage, "Needs a model or a dataset: state " + MODEL_SIZE + ", dataset, or checkpoint.size.");
        }
        objections.atMostOne(
                stage,
                List.of("tokensPerSecond", "samplesPerSecondPerGpu", "readPerGpu"),
                job.tokensPerSecond(),
                job.samplesPerSecondPerGpu(),
                job.readPerGpu());
        Modality modality = spec.dataset() == null ? null : spec.dataset().modality();
        if (job.tokensPerSecond() != null && modality != null && modality != Modality.TEXT) {
            objections.add(
                    stage + ".tokensPerSecond",
                    "Is for text, but dataset.modality is " + modality.id()
                            + ". State samplesPerSecondPerGpu or readPerGpu.");
        }
        if (job.checkpoint() != null) {
            checkCheckpoint(stage + ".checkpoint", job.checkpoint());
        }
    }

    private void checkCheckpoint(String section, Checkpoint checkpoint) {
        objections.atMostOne(
                section,
                List.of("size", "bytesPerParameter", "optimizer"),
                checkpoint.size(),
                checkpoint.bytesPerParameter(),
                checkpoint.optimizer());
        boolean perParameter = checkpoint.optimizer() != null || checkpoint.bytesPerParameter() != null;
        if (perParameter && checkpoint.size() == null && modelSizeMissing()) {
            objections.add(
                    section + (checkpoint.optimizer() != null ? ".optimizer" : ".bytesPerParameter"),
                    "Needs the model's size: state " + MODEL_SIZE + ", or " + section + ".size instead.");
        }
    }

    private void checkFineTuning(FineTuning tuning) {
        if (modelSizeMissing() && (spec.model() != null || tuning.adapterParameters() != null)) {
            objections.add("model", "fineTuning needs the base model's size: state " + MODEL_SIZE + ".");
        }
        objections.notAbove("fineTuning.adapterParameters", tuning.adapterParameters(), "model.parameters", parameters);
    }

    private void checkInference(Inference inference) {
        if (modelSizeMissing() && inference.weightsSize() == null && !objections.unreadable("inference.weightsSize")) {
            objections.add(
                    "inference", "Needs the size of the weights: state " + MODEL_SIZE + ", or inference.weightsSize.");
        }
        objections.atMostOne(
                "inference",
                List.of("nodesPerReplica", "gpusPerReplica"),
                inference.nodesPerReplica(),
                inference.gpusPerReplica());
        Integer together = inference.startingTogether();
        if (together == null || objections.unreadable("inference.replicas")) {
            return;
        }
        if (inference.replicas() != null) {
            objections.notAbove(
                    "inference.startingTogether",
                    new Count(together),
                    "inference.replicas",
                    new Count(inference.replicas()));
        } else if (together > 1) {
            objections.add("inference.startingTogether", "Needs inference.replicas too, of at least " + together + ".");
        }
    }

    private boolean modelSizeMissing() {
        return parameters == null && !objections.unreadable("model");
    }
}
