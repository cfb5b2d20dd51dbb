package dev.stoker.cli.command;

import dev.stoker.cli.input.InputFile;
import dev.stoker.cli.input.RequestDocument;
import dev.stoker.cli.terminal.ExitStatus;
import dev.stoker.formats.dlio.DlioImport;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

/** Imports a DLIO workload file. */
@Command(
        name = "dlio",
        description = "Turns a DLIO (MLPerf Storage) workload file into a spec.",
        footer = {"%nExample:", "  stoker import dlio unet3d_h100.yaml --gpus 16 | stoker size -"})
final class DlioCommand extends CliCommand {

    @Parameters(paramLabel = "FILE", description = "The DLIO file; - is standard input.")
    Path path = InputFile.STANDARD_INPUT;

    @Option(
            names = "--gpus",
            paramLabel = "N",
            required = true,
            order = 1,
            description = "How many GPUs, over all nodes. Required.")
    int gpus;

    @Option(names = "--gpu", paramLabel = "MODEL", order = 2, description = "Their model, such as H100.")
    @Nullable
    String gpu;

    @Option(names = "--nodes", paramLabel = "N", order = 3, description = "How many nodes hold them.")
    @Nullable
    Integer nodes;

    @Mixin
    ImportOutput output = new ImportOutput();

    @Override
    int execute() {
        InputFile file = file(path);
        JsonNode document = file.document();
        var options = new RequestDocument();
        options.put("gpus", "--gpus", gpus);
        options.put("gpu", "--gpu", gpu);
        options.put("nodes", "--nodes", nodes);
        output.print(
                options.locateErrors(() -> DlioImport.toSpec(document, gpus, gpu, nodes), file::describe), terminal());
        return ExitStatus.ANSWERED;
    }
}
