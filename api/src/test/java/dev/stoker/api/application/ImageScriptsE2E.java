package dev.stoker.api.application;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoker.api.testing.PackagedJar;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The image's entry point and health check, laid out as the Dockerfile has them, with no container. */
class ImageScriptsE2E {

    private static final Path SCRIPTS = Path.of("src", "main", "docker");

    @TempDir
    Path image;

    @Test
    void theFirstStartAlonePrintsAKeyAndTheHealthCheckFollowsTheService() throws Exception {
        Path unpacked = PackagedJar.unpacked().orElseThrow();
        assertThat(unpacked.resolve("stoker.jsa")).isNotEmptyFile();
        Path entryPoint = Files.copy(SCRIPTS.resolve("stoker"), unpacked.resolve("stoker"));
        Map<String, String> settings = Map.of(
                "STOKER_DATA_DIR",
                image.resolve("data").toString(),
                "JAVA_OPTS",
                "-Xmx512m -XX:TieredStopAtLevel=1",
                "PATH",
                Path.of(System.getProperty("java.home"), "bin") + File.pathSeparator + System.getenv("PATH"));
        String key;

        try (var first = PackagedJar.startBy(entryPoint, settings)) {
            first.given().get("/v1/workloads").then().statusCode(401);
            Matcher printed = Pattern.compile("stk_\\w+").matcher(first.log());
            assertThat(printed.find()).as(first::log).isTrue();
            key = printed.group();
        }

        // With the archive of classes, the recorder would crash JDK 17 in the database's driver.
        var recorded = new HashMap<>(settings);
        recorded.put("JAVA_TOOL_OPTIONS", "-XX:StartFlightRecording=disk=false");
        try (var second = PackagedJar.startBy(entryPoint, recorded)) {
            for (String path : new String[] {"/v1/workloads", "/v1/audit/head", "/actuator/prometheus"}) {
                second.given()
                        .header("Authorization", "Bearer " + key)
                        .get(path)
                        .then()
                        .statusCode(200);
            }
            assertThat(second.log()).doesNotContain("stk_");
            assertThat(isHealthy(second)).isTrue();

            second.close();
            assertThat(isHealthy(second)).isFalse();
        }
    }

    private static boolean isHealthy(PackagedJar service) throws IOException, InterruptedException {
        var check = new ProcessBuilder("sh", SCRIPTS.resolve("stoker-ready").toString());
        check.environment()
                .put("SERVER_PORT", String.valueOf(URI.create(service.url()).getPort()));
        return check.start().waitFor() == 0;
    }
}
