package dev.stoker.cli.command;

import dev.stoker.cli.input.InputFile;
import dev.stoker.cli.terminal.CommandFailure;
import dev.stoker.cli.terminal.ExitStatus;
import dev.stoker.formats.prices.PriceImport;
import dev.stoker.input.document.Documents;
import dev.stoker.input.policy.Policy;
import dev.stoker.input.policy.PolicyDirectory;
import dev.stoker.storage.catalog.Offerings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Imports the clouds' price lists. */
@Command(
        name = "prices",
        description = "Turns price lists of AWS, Azure and Google into a prices.yaml.",
        footer = {
            "%nExamples:",
            "  stoker import prices AmazonFSx.json AmazonEC2.json --output policy/prices.yaml",
            "  stoker import prices azure-*.json --as-of 2026-08-22"
        })
final class PricesCommand extends CliCommand {

    private static final String LIST_PRICES = "listPrices";

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "A downloaded list or page; - is standard input.")
    List<Path> paths = List.of();

    @Option(
            names = "--as-of",
            paramLabel = "DATE",
            order = 1,
            description = "The day on which Azure's pages were downloaded. The other lists have their own dates.")
    @Nullable
    String asOf;

    @Option(
            names = "--output",
            paramLabel = "FILE",
            order = 2,
            description = "Writes this file once all are read, and shows progress on a terminal meanwhile.")
    @Nullable
    Path destination;

    @Option(
            names = "--policy",
            paramLabel = "DIR",
            order = 20,
            description = "Looks for the prices of this policy's offerings too (or STOKER_POLICY_DIR).")
    @Nullable
    Path policy;

    @Mixin
    ImportOutput output = new ImportOutput();

    @Override
    int execute() {
        refuseToOverwriteOwnEntries();
        Offerings offerings = offerings();
        var prices = new PriceImport(offerings, offerings.machines(), day());
        for (Path path : paths) {
            InputFile file = file(path);
            file.locateErrors(() -> file.stream(prices::read));
        }
        PriceImport.Imported imported = prices.result();
        write(output.text(Map.of(LIST_PRICES, imported.listPrices())));
        imported.notes().forEach(terminal()::warn);
        return imported.refusedSome() ? ExitStatus.BAD_INPUT : ExitStatus.ANSWERED;
    }

    /** The policy's own prices.yaml is not read, since a shell may just have emptied it to take the output. */
    private Offerings offerings() {
        Path directory = policy != null
                ? policy
                : terminal().variable("STOKER_POLICY_DIR").map(Path::of).orElse(null);
        var files = new TreeMap<>((directory == null ? Policy.NONE : PolicyDirectory.read(directory)).files());
        files.remove("prices.yaml");
        return Offerings.load(new Policy(files));
    }

    private @Nullable LocalDate day() {
        try {
            return asOf == null ? null : LocalDate.parse(asOf.strip());
        } catch (DateTimeParseException e) {
            throw CommandFailure.badInput("--as-of: Must be a date, such as 2026-10-22.");
        }
    }

    private void refuseToOverwriteOwnEntries() {
        if (destination == null
                || !Files.isRegularFile(destination)
                || destination.toFile().length() == 0) {
            return;
        }
        InputFile earlier = file(destination);
        var document = earlier.locateErrors(() -> Documents.read(earlier.stream(InputStream::readAllBytes)));
        if (document.size() != 1 || !document.has(LIST_PRICES)) {
            throw CommandFailure.badInput(destination + ": It holds more than an earlier import, which would be lost."
                    + " Write another file, and join the two.");
        }
    }

    private void write(String text) {
        if (destination == null) {
            terminal().print(text);
            return;
        }
        try {
            Files.writeString(destination, text);
        } catch (IOException failure) {
            throw CommandFailure.other(destination + ": It cannot be written: " + failure);
        }
    }
}
