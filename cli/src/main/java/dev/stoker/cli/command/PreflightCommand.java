package dev.stoker.cli.command;

import dev.stoker.cli.backend.Backend;
import dev.stoker.cli.input.InputFile;
import dev.stoker.cli.input.RequestDocument;
import dev.stoker.cli.terminal.CommandFailure;
import dev.stoker.cli.text.PreflightText;
import dev.stoker.cli.text.TextPage;
import dev.stoker.formats.markdown.PreflightReport;
import dev.stoker.formats.request.PlanFormat;
import dev.stoker.formats.request.PlanRequest;
import dev.stoker.rules.storage.Role;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** Judges storage against a workload. */
@Command(
        name = "preflight",
        description = "Checks storage, stated, planned or measured, against a workload.",
        footer = {
            "%nExamples:",
            "  stoker preflight job.yaml --storage storage.yaml --roles checkpoints",
            "  terraform show -json tfplan | stoker preflight job.yaml --plan -",
            "  helm template ./chart | stoker preflight job.yaml --manifests -",
            "  stoker preflight job.yaml --capacity 100TB --benchmark write.json read.json",
            "  stoker preflight job.yaml --plan plan.json --hold dataset=aws_s3_bucket.data"
        })
public final class PreflightCommand extends AnswerCommand {

    @ArgGroup(multiplicity = "1")
    StorageSource source = new StorageSource();

    @Option(
            names = "--roles",
            paramLabel = "ROLE",
            split = ",",
            order = 5,
            completionCandidates = NamedOptions.Roles.class,
            description = "Checks only these of ${COMPLETION-CANDIDATES}.")
    List<Role> roles = new ArrayList<>();

    @Option(
            names = "--hold",
            paramLabel = "ROLE=ADDRESS",
            order = 6,
            converter = Hold.Converter.class,
            description = "Says which resource or claim holds a role. Repeat it for several.")
    List<Hold> holds = new ArrayList<>();

    @Option(
            names = "--allow-destroy",
            paramLabel = "ADDRESS",
            order = 7,
            description =
                    "Says that the plan is meant to delete or replace this storage, with its data. Repeat it for several.")
    Set<String> allowDestroy = new TreeSet<>();

    @Mixin
    BenchmarkOptions measured = new BenchmarkOptions();

    /** Where the storage is described. Exactly one is given. */
    static final class StorageSource {

        Path file = InputFile.STANDARD_INPUT;

        @Nullable
        PlanFormat planFormat;

        @Option(
                names = "--benchmark",
                paramLabel = "FILE",
                arity = "1..*",
                order = 4,
                description = "Results of fio, IOR, mdtest or DLIO on one storage.")
        List<Path> results = new ArrayList<>();

        @Option(
                names = "--storage",
                paramLabel = "FILE",
                order = 1,
                description = "A list of storage, as YAML or JSON.")
        void storage(Path stated) {
            file = stated;
        }

        @Option(
                names = "--plan",
                paramLabel = "FILE",
                order = 2,
                description = "The output of terraform show -json PLANFILE.")
        void plan(Path plan) {
            file = plan;
            planFormat = PlanFormat.TERRAFORM;
        }

        @Option(
                names = "--manifests",
                paramLabel = "FILE",
                order = 3,
                description =
                        "Kubernetes claims and their classes, as helm template, kustomize build or kubectl get prints them.")
        void manifests(Path manifests) {
            file = manifests;
            planFormat = PlanFormat.KUBERNETES;
        }
    }

    /** A role, and a resource that holds it. */
    record Hold(Role role, String address) {

        static final class Converter implements CommandLine.ITypeConverter<Hold> {

            @Override
            public Hold convert(String text) {
                String[] parts = text.split("=", 2);
                if (parts.length < 2 || parts[1].isBlank()) {
                    throw new CommandLine.TypeConversionException("Write it as dataset=aws_s3_bucket.data.");
                }
                return new Hold(NamedOptions.read(parts[0], Role.class), parts[1].strip());
            }
        }
    }

    @Override
    byte[] ask(Backend backend, RequestDocument request) {
        List<Path> paths = source.results.isEmpty() ? List.of(source.file) : source.results;
        if (Collections.frequency(paths, InputFile.STANDARD_INPUT) + (InputFile.STANDARD_INPUT.equals(spec) ? 1 : 0)
                > 1) {
            throw CommandFailure.badInput("Only one file can be -, for standard input.");
        }
        if (!source.results.isEmpty()) {
            if (!holds.isEmpty() || !allowDestroy.isEmpty()) {
                throw CommandFailure.badInput(
                        "--hold and --allow-destroy are for a plan. With --benchmark, --roles says what the storage holds.");
            }
            return measured.ask(backend, request, paths.stream().map(this::file).toList(), roles);
        }
        measured.requireUnused();
        InputFile file = file(source.file);
        PlanFormat planFormat = source.planFormat;
        if (planFormat == null) {
            addStorage(file, request);
            return request.locateErrors(() -> backend.preflight(request.json()));
        }
        return request.locateErrors(
                () -> file.stream(plan -> backend.preflight(
                        request.json(), new PlanRequest(planFormat, plan, roles, addressesByRole(), allowDestroy))),
                file::describe);
    }

    private void addStorage(InputFile file, RequestDocument request) {
        if (!holds.isEmpty()) {
            throw CommandFailure.badInput(
                    "--hold is for a plan or manifests. With --storage, each storage lists its roles.");
        }
        if (!allowDestroy.isEmpty()) {
            throw CommandFailure.badInput("--allow-destroy is for a plan.");
        }
        StorageFile.addTo(request, file);
        request.put("roles", "--roles", roles);
    }

    private Map<Role, List<String>> addressesByRole() {
        return holds.stream()
                .distinct()
                .collect(Collectors.groupingBy(
                        Hold::role, TreeMap::new, Collectors.mapping(Hold::address, Collectors.toList())));
    }

    @Override
    void describe(JsonNode answer, TextPage page) {
        PreflightText.write(answer, page);
    }

    @Override
    boolean blocks(JsonNode answer) {
        return new PreflightReport(answer).blocks();
    }
}
