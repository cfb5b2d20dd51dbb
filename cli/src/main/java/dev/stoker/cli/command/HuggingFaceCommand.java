package dev.stoker.cli.command;

import dev.stoker.cli.input.InputFile;
import dev.stoker.cli.terminal.ExitStatus;
import dev.stoker.formats.huggingface.HuggingFaceImport;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Imports a Hugging Face model's configuration, or the index of its weights. */
@Command(
        name = "huggingface",
        description = "Turns a Hugging Face model's config.json or safetensors index into part of a spec.",
        footer = {
            "%nExamples:",
            "  stoker import huggingface config.json > job.yaml",
            "  stoker import huggingface model.safetensors.index.json | stoker size -"
        })
final class HuggingFaceCommand extends CliCommand {

    @Parameters(paramLabel = "FILE", description = "config.json or model.safetensors.index.json; - is standard input.")
    Path path = InputFile.STANDARD_INPUT;

    @Mixin
    ImportOutput output = new ImportOutput();

    @Override
    int execute() {
        InputFile file = file(path);
        output.print(file.locateErrors(() -> file.stream(HuggingFaceImport::toSpec)), terminal());
        return ExitStatus.ANSWERED;
    }
}
