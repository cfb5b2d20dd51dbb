package dev.stoker.api.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Runs another program to its end. */
public final class Program {

    /** The launcher of the JDK that runs the tests. */
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private Program() {}

    /** Both its outputs. Fails unless it ends in time, and with this status. */
    public static String output(ProcessBuilder program, int status, Duration patience)
            throws IOException, InterruptedException {
        Path log = Scratch.directory().resolve("output");
        Process process =
                program.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        if (!process.waitFor(patience.toSeconds(), TimeUnit.SECONDS)) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            throw new AssertionError(program.command() + " did not end:\n" + Files.readString(log));
        }
        String output = Files.readString(log);
        assertThat(process.exitValue()).as("%s", output).isEqualTo(status);
        return output;
    }
}
