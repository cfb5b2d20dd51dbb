package dev.stoker.api.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.RestAssured;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The packaged jar as a process of its own, run from an empty directory outside the checkout. */
public final class PackagedJar implements AutoCloseable {

    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final Pattern READY = Pattern.compile("Stoker is ready at (https?://[\\w.:]+)");

    private final Process process;
    private final Path out;
    private final Path err;

    /** How a run ended. */
    public record Exit(int status, String out, String err) {}

    private PackagedJar(List<String> command, Map<String, String> settings) throws IOException {
        Path home = Scratch.directory();
        out = home.resolve("out");
        err = home.resolve("err");
        var builder = new ProcessBuilder(command).directory(home.toFile());
        builder.environment().keySet().removeIf(name -> name.matches("(SPRING|STOKER|SERVER|LOGGING)_.*"));
        builder.environment().put("SERVER_PORT", "0");
        builder.environment().put("STOKER_DATA_DIR", home.resolve("data").toString());
        builder.environment().putAll(settings);
        process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    }

    public static Path path() {
        return Path.of("target", "stoker.jar");
    }

    /** The jar's contents with an archive of its classes, which only the build of the end-to-end tests makes. */
    public static Optional<Path> unpacked() {
        return Optional.ofNullable(System.getProperty("stoker.unpacked")).map(Path::of);
    }

    /** Starts the service with these environment variables, on a free port and a fresh data directory by default. */
    public static PackagedJar start(Map<String, String> settings) throws IOException {
        return new PackagedJar(java(built()), settings);
    }

    public static PackagedJar start(Path jar, Map<String, String> settings) throws IOException {
        return new PackagedJar(java(List.of("-jar", jar.toAbsolutePath().toString())), settings);
    }

    /** Starts the service through a script that ends by becoming it. */
    public static PackagedJar startBy(Path script, Map<String, String> settings) throws IOException {
        return new PackagedJar(List.of("sh", script.toAbsolutePath().toString()), settings);
    }

    /** Runs a subcommand, or a start that is meant to fail, to its end. */
    public static Exit run(Map<String, String> settings, String... arguments) throws IOException, InterruptedException {
        try (var jar = new PackagedJar(java(built(), arguments), settings)) {
            assertThat(jar.process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                    .as(jar::log)
                    .isTrue();
            return new Exit(jar.process.exitValue(), read(jar.out), read(jar.err));
        }
    }

    /** Waits until the service is ready. Start several jars before asking, and they start side by side. */
    public String url() {
        Instant deadline = Instant.now().plus(PATIENCE);
        do {
            Matcher ready = READY.matcher(read(out));
            if (ready.find()) {
                return ready.group(1);
            }
            LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
        } while (process.isAlive() && Instant.now().isBefore(deadline));
        throw new AssertionError("The service did not become ready:\n" + log());
    }

    public RequestSpecification given() {
        return RestAssured.given().baseUri(url());
    }

    public String log() {
        return read(out) + read(err);
    }

    public Process process() {
        return process;
    }

    /** Sends SIGTERM and waits for the end. */
    @Override
    public void close() throws InterruptedException {
        process.destroy();
        if (!process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
            process.destroyForcibly();
            throw new AssertionError("The service did not stop:\n" + log());
        }
    }

    private static List<String> built() {
        return unpacked()
                .map(directory -> List.of(
                        "-XX:SharedArchiveFile=" + directory.resolve("stoker.jsa"),
                        "-jar",
                        directory.resolve("stoker.jar").toString()))
                .orElse(List.of("-jar", path().toAbsolutePath().toString()));
    }

    private static List<String> java(List<String> jar, String... arguments) {
        List<String> command =
                new ArrayList<>(List.of(Program.JAVA, "-Xmx512m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
        command.addAll(jar);
        command.addAll(List.of(arguments));
        return command;
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
