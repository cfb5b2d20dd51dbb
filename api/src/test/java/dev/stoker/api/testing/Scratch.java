package dev.stoker.api.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.boot.SpringApplication;
import org.springframework.util.FileSystemUtils;

/** Directories that last as long as the test JVM. */
public final class Scratch {

    private Scratch() {}

    public static Path directory() {
        try {
            Path directory = Files.createTempDirectory("stoker-test");
            // Spring runs these after it has closed its contexts, and with them any database in the directory.
            SpringApplication.getShutdownHandlers().add(() -> FileSystemUtils.deleteRecursively(directory.toFile()));
            return directory;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
