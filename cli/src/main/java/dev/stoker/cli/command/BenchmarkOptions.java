package dev.stoker.cli.command;

import dev.stoker.cli.backend.Backend;
import dev.stoker.cli.input.InputFile;
import dev.stoker.cli.input.RequestDocument;
import dev.stoker.cli.terminal.CommandFailure;
import dev.stoker.formats.benchmark.BenchmarkReader;
import dev.stoker.formats.request.BenchmarkRequest;
import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.StorageKind;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What a pre-flight is told of a storage that a benchmark measured. */
final class BenchmarkOptions {

    @Option(
            names = "--storage-kind",
            paramLabel = "KIND",
            order = 8,
            description = "What the measured storage is; shared-filesystem by default.")
    @Nullable
    StorageKind storageKind;

    @Option(
            names = "--capacity",
            paramLabel = "SIZE",
            order = 8,
            description = "The measured storage's usable space, such as 100TB.")
    @Nullable
    String capacity;

    @Option(
            names = "--count",
            paramLabel = "N",
            order = 8,
            description = "How many identical volumes the measured storage is.")
    @Nullable
    Integer count;

    @Option(
            names = "--nodes",
            paramLabel = "N",
            order = 8,
            description = "How many nodes ran each test whose result does not say.")
    @Nullable
    Integer nodes;

    void requireUnused() {
        if (Stream.of(storageKind, capacity, count, nodes).anyMatch(Objects::nonNull)) {
            throw CommandFailure.badInput("--storage-kind, --capacity, --count and --nodes go with --benchmark.");
        }
    }

    byte[] ask(Backend backend, RequestDocument request, List<InputFile> files, List<Role> roles) {
        // Only so that an error names its option.
        request.put("capacity", "--capacity", capacity);
        request.put("count", "--count", count);
        request.put("nodes", "--nodes", nodes);
        var results = new BenchmarkRequest(
                new ByteArrayInputStream(joined(files)), roles, storageKind, capacity, count, nodes);
        return request.locateErrors(() -> backend.preflight(request.json(), results));
    }

    /** Each file is first read alone, so that an error names it and none is passed over as a log. */
    private static byte[] joined(List<InputFile> files) {
        var all = new ByteArrayOutputStream();
        for (InputFile file : files) {
            all.writeBytes(file.locateErrors(() -> file.stream(results -> {
                byte[] text = (BenchmarkReader.text(results) + "\n").getBytes(StandardCharsets.UTF_8);
                BenchmarkReader.read(new ByteArrayInputStream(text));
                return text;
            })));
            BenchmarkReader.requireWithinLimit(all.size());
        }
        return all.toByteArray();
    }
}
