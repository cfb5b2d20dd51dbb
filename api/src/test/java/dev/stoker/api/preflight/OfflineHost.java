package dev.stoker.api.preflight;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoker.api.testing.PackagedJar;
import dev.stoker.api.testing.Program;
import dev.stoker.api.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * A network namespace with loopback alone, in which the packaged jar listens on its usual port. OpenTofu calls out by
 * default; here it can reach nothing but Stoker, and takes providers from the mirror that {@code .ci/programs} installs.
 */
final class OfflineHost implements AutoCloseable {

    private static final boolean ROOT = System.getProperty("user.name").equals("root");
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private final Path home = Scratch.directory();
    private final Map<String, String> settings = Map.of(
            "STOKER_DATA_DIR", home.resolve("data").toString(),
            "TF_CLI_CONFIG_FILE", home.resolve("cli.tfrc").toString(),
            "TF_CLI_ARGS", "-no-color",
            "TF_IN_AUTOMATION", "1",
            "TF_INPUT", "0");
    private final String key;
    private final Process service;

    OfflineHost() throws IOException, InterruptedException {
        key = PackagedJar.run(settings, "key", "pipeline", "--scopes", "write")
                .out()
                .strip();
        List<String> command =
                new ArrayList<>(ROOT ? List.of("unshare", "--net") : List.of("unshare", "--net", "--map-root-user"));
        command.addAll(List.of(
                "sh",
                "-c",
                "ip link set lo up && exec \"$0\" -Xmx512m -XX:TieredStopAtLevel=1 -jar \"$1\"",
                Program.JAVA,
                PackagedJar.path().toAbsolutePath().toString()));
        service = program(command, home)
                .redirectErrorStream(true)
                .redirectOutput(home.resolve("log").toFile())
                .start();
    }

    /** An API key with the write scope alone. */
    String key() {
        return key;
    }

    /** Until the service is up, its process may still be in the outer namespace, so nothing else is run before this. */
    void awaitService() throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (!Files.readString(home.resolve("log")).contains("Stoker is ready")) {
            assertThat(service.isAlive() && Instant.now().isBefore(deadline))
                    .as(Files.readString(home.resolve("log")))
                    .isTrue();
            Thread.sleep(100);
        }
    }

    /** OpenTofu looks for a provider under its own registry's name, whichever name the mirror was laid out for. */
    void mirrorProvidersFor(Path configuration) throws IOException, InterruptedException {
        Files.writeString(
                home.resolve("cli.tfrc"),
                "provider_installation {\n  filesystem_mirror {\n    path = \"%s\"\n  }\n}\n"
                        .formatted(home.resolve("mirror")));
        run(configuration, 0, """
                tofu get
                mirror="${TF_CLI_CONFIG_FILE%/*}/mirror/$(tofu providers | sed -n 's|.*provider\\[\\(.*\\)/hashicorp/http].*|\\1|p')"
                mkdir -p "$mirror"
                cp -RL "${TOFU_PROVIDERS:?run: source .ci/programs}"/*/hashicorp "$mirror"
                """);
    }

    /** Runs a Bash script, which finds the arguments in $1 and on, and must end with this status. Gives its output. */
    String run(Path directory, int status, String script, String... arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("nsenter", "--target", Long.toString(service.pid()), "--net"));
        command.addAll(ROOT ? List.of() : List.of("--user", "--preserve-credentials"));
        command.addAll(List.of("bash", "-euo", "pipefail", "-c", script, "bash"));
        command.addAll(List.of(arguments));
        return Program.output(program(command, directory), status, PATIENCE);
    }

    @Override
    public void close() throws InterruptedException {
        service.destroy();
        if (!service.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
            service.destroyForcibly();
        }
    }

    private ProcessBuilder program(List<String> command, Path directory) {
        var builder = new ProcessBuilder(command).directory(directory.toFile());
        builder.environment()
                .keySet()
                .removeIf(name -> name.matches("(?i)(SPRING|STOKER|SERVER|LOGGING|TF)_.*|.*_PROXY"));
        builder.environment().putAll(settings);
        return builder;
    }
}
