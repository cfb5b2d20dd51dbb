package dev.stoker.rules.machine;

import dev.stoker.rules.input.RuleData;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The GPUs, instance types, model presets and optimizers that a spec may name. A look-up forgives spelling. */
public final class Machines {

    private record GpuFile(List<Gpu> gpus) {}

    private record PresetFile(List<Preset> presets) {}

    private record OptimizerFile(List<Optimizer> optimizers) {}

    private record InstanceTypeFile(List<InstanceType> instanceTypes) {}

    private static final String FOLDER = "dev/stoker/rules/machine/";
    private static final Machines SHIPPED = new Machines();

    private final Directory<Gpu> gpus = new Directory<>(
            "GPU",
            RuleData.load(FOLDER + "gpus.yaml", GpuFile.class).gpus(),
            "nvidia|tesla|amd|instinct|sxm(\\d(?!\\d))?|hbm\\de?");
    private final Directory<Preset> presets = new Directory<>(
            "model preset",
            RuleData.load(FOLDER + "presets.yaml", PresetFile.class).presets(),
            "^(.*/)?(meta[-_ ])?|[-_ ](instruct|chat|it|hf)\\b");
    private final Directory<Optimizer> optimizers = new Directory<>(
            "optimizer",
            RuleData.load(FOLDER + "optimizers.yaml", OptimizerFile.class).optimizers(),
            "[-_ ]precision$");
    private final Directory<InstanceType> instanceTypes = new Directory<>(
            "instance type",
            RuleData.load(FOLDER + "instance-types.yaml", InstanceTypeFile.class)
                    .instanceTypes(),
            "^(ml\\.|standard[-_ ])");

    private Machines() {}

    public static Machines shipped() {
        return SHIPPED;
    }

    public @Nullable Gpu gpu(String name) {
        return gpus.find(name);
    }

    public @Nullable Preset preset(String name) {
        return presets.find(name);
    }

    public @Nullable Optimizer optimizer(String name) {
        return optimizers.find(name);
    }

    public @Nullable InstanceType instanceType(String name) {
        return instanceTypes.find(name);
    }

    public List<Gpu> gpus() {
        return gpus.all();
    }

    public List<Preset> presets() {
        return presets.all();
    }

    public List<Optimizer> optimizers() {
        return optimizers.all();
    }

    public List<InstanceType> instanceTypes() {
        return instanceTypes.all();
    }

    public Directory<Gpu> gpuDirectory() {
        return gpus;
    }

    public Directory<Preset> presetDirectory() {
        return presets;
    }

    public Directory<Optimizer> optimizerDirectory() {
        return optimizers;
    }

    public Directory<InstanceType> instanceTypeDirectory() {
        return instanceTypes;
    }
}
