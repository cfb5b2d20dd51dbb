package dev.stoker.db.embedded;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Optional;

/** What PostgreSQL wrote about itself when it started. After a kill or a reboot it is stale. */
record PidFile(long pid, int port) {

    static Optional<PidFile> read(Layout layout) throws IOException {
        try {
            List<String> lines = Files.readAllLines(layout.pidFile(), ISO_8859_1);
            return Optional.of(new PidFile(
                    Long.parseLong(lines.get(0).strip()),
                    Integer.parseInt(lines.get(3).strip())));
        } catch (NoSuchFileException | IndexOutOfBoundsException | NumberFormatException e) {
            return Optional.empty();
        }
    }

    /** The number may have gone to an unrelated process since, which must never be signalled. */
    boolean namesServerOf(Layout layout) throws IOException {
        String binaries = layout.binaries().toRealPath().toString();
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .filter(command -> command.startsWith(binaries))
                .isPresent();
    }
}
