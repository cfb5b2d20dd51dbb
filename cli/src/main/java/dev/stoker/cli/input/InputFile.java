package dev.stoker.cli.input;

import dev.stoker.cli.terminal.CommandFailure;
import dev.stoker.cli.terminal.Terminal;
import dev.stoker.input.document.Documents;
import dev.stoker.input.document.InputError;
import dev.stoker.input.document.InvalidInput;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import tools.jackson.databind.JsonNode;

/** A file that an argument names, or standard input. It may be gzipped, as a request's body may. */
public final class InputFile {

    public static final Path STANDARD_INPUT = Path.of("-");

    private static final int MAX_DOCUMENT_BYTES = 1 << 20;

    private final Path path;
    private final Terminal terminal;

    /** Kept once a document is read, to find the lines of its errors. */
    private String text = "";

    public InputFile(Path path, Terminal terminal) {
        this.path = path;
        this.terminal = terminal;
    }

    /** A spec or another small document, as JSON or YAML. */
    public JsonNode document() {
        byte[] bytes = stream(file -> file.readNBytes(MAX_DOCUMENT_BYTES + 1));
        if (bytes.length > MAX_DOCUMENT_BYTES) {
            throw CommandFailure.badInput(name() + ": It may be at most 1 MiB, also once unpacked.");
        }
        return locateErrors(() -> {
            text = Documents.text(bytes);
            return Documents.read(bytes);
        });
    }

    /** What a file is given to. */
    @FunctionalInterface
    public interface Use<T> {
        T read(InputStream file) throws IOException;
    }

    /** Gives the reader a file of any size, with progress on a terminal. */
    public <T> T stream(Use<T> reader) {
        try (InputStream file = open()) {
            return reader.read(unpacked(new BufferedInputStream(file)));
        } catch (IOException failure) {
            throw unreadable(failure);
        } catch (UncheckedIOException failure) {
            throw unreadable(Objects.requireNonNull(failure.getCause()));
        }
    }

    /** Runs work whose input is this file alone, and gives its errors the file's name and lines. */
    public <T> T locateErrors(Supplier<T> work) {
        try {
            return work.get();
        } catch (InvalidInput invalid) {
            throw CommandFailure.badInput(
                    invalid.errors().stream().map(this::describe).collect(Collectors.joining("\n")));
        }
    }

    /** "job.yaml:3: cluster.nodes: Must be ...", as compilers write it and editors read it. */
    public String describe(InputError error) {
        if (error.field().isEmpty()) {
            return name() + ": " + error.message();
        }
        int line = FieldLines.lineOf(error.field(), text);
        return name() + (line > 0 ? ":" + line : "") + ": " + error.field() + ": " + error.message();
    }

    private String name() {
        return path.equals(STANDARD_INPUT) ? "standard input" : path.toString();
    }

    private InputStream open() throws IOException {
        boolean piped = path.equals(STANDARD_INPUT);
        InputStream file = piped ? terminal.in() : Files.newInputStream(path);
        return terminal.interactive() ? new ProgressStream(file, piped ? 0 : Files.size(path), terminal.err()) : file;
    }

    private InputStream unpacked(InputStream file) throws IOException {
        file.mark(2);
        int first = file.read();
        int magic = first | (file.read() << Byte.SIZE);
        file.reset();
        if (first < 0) {
            throw CommandFailure.badInput(name() + ": It is empty.");
        }
        return magic == GZIPInputStream.GZIP_MAGIC ? new GZIPInputStream(file) : file;
    }

    private CommandFailure unreadable(IOException failure) {
        // The messages of the first two are just a path.
        String reason = failure.getMessage();
        if (failure instanceof NoSuchFileException) {
            reason = "No such file";
        } else if (failure instanceof AccessDeniedException) {
            reason = "Permission denied";
        }
        return CommandFailure.badInput(
                name() + ": It cannot be read: " + Objects.requireNonNullElse(reason, "It is cut short") + ".");
    }
}
