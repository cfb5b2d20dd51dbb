package dev.stoker.api.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoker.api.testing.PackagedJar;
import dev.stoker.api.testing.Program;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The programs in examples/clients, built on freshly generated clients and run against the packaged jar. */
class ClientsE2E {

    private static final Path API = Path.of("").toAbsolutePath();
    private static final Path EXAMPLES = API.resolveSibling("examples").resolve("clients");
    private static final Path NODE_MODULES = API.resolve("node_modules");

    private static PackagedJar stoker;

    @BeforeAll
    static void generateClients() throws Exception {
        stoker = PackagedJar.start(Map.of());
        run(API.getParent(), "./mvnw", "--batch-mode", "--quiet", "--file", "examples/clients", "clean", "compile");
    }

    @AfterAll
    static void stop() throws InterruptedException {
        stoker.close();
    }

    @Test
    void theJavaClientSizesAWorkloadAndReadsARefusal() throws Exception {
        String classPath = "target/classes" + File.pathSeparator + "target/dependency/*";

        assertReport("portal-java", run(EXAMPLES, Program.JAVA, "-cp", classPath, "com.example.Portal", stoker.url()));
    }

    @Test
    void theTypeScriptClientSizesAWorkloadAndReadsARefusal() throws Exception {
        if (Files.notExists(NODE_MODULES)) {
            run(API, "npm", "ci");
        }
        run(EXAMPLES, NODE_MODULES + "/.bin/tsc", "--typeRoots", NODE_MODULES + "/@types");

        assertReport("portal-typescript", run(EXAMPLES, "node", "target/js/typescript/portal.js", stoker.url()));
    }

    // 70 billion parameters of 14 bytes are 980 GB, which 100 GB of storage cannot hold.
    private static void assertReport(String workload, List<String> lines) {
        assertThat(lines)
                .contains(workload + " version 1", "A checkpoint is 980 GB", "Pre-flight: fail", "Refused with 400")
                .anyMatch(line -> line.matches("cluster\\.nodes: \\w.+"))
                .anyMatch(line -> line.matches("model\\.parameters: \\S.+"));
    }

    private static List<String> run(Path directory, String... command) throws IOException, InterruptedException {
        var program = new ProcessBuilder(command).directory(directory.toFile());
        program.environment().remove("STOKER_KEY");
        return Program.output(program, 0, Duration.ofMinutes(5)).lines().toList();
    }
}
