package dev.stoker.api.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoker.api.application.StartupFailure;
import dev.stoker.api.testing.Variables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.core.env.Environment;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.StandardEnvironment;

class ExposureTest {

    private static final String ENTRY = "ci:default:read:" + "0".repeat(64);

    @TempDir
    Path data;

    @ParameterizedTest
    @ValueSource(strings = {"127.0.0.1", "localhost", "::1"})
    void loopbackNeedsNoCredentials(String address) {
        assertThat(refusalOf("server.address", address)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.0.0.0", "::", "192.0.2.1", ""})
    void anyOtherAddressDoes(String address) {
        assertThat(refusalOf("server.address", address)).contains("SERVER_ADDRESS", "key NAME", "STOKER_OIDC_ISSUER");
        assertThat(refusalOf("server.address", address, "stoker.keys", ENTRY)).isEmpty();
    }

    @Test
    void soDoesAManagementPortThatNamesNoAddress() {
        assertThat(refusalOf("management.server.port", "9090")).contains("MANAGEMENT_SERVER_ADDRESS");
    }

    @ParameterizedTest
    @CsvSource({
        "SERVER_SERVLET_CONTEXT_PATH, /",
        "SPRING_MVC_SERVLET_PATH, /",
        "MANAGEMENT_ENDPOINTS_WEB_BASE_PATH, /actuator"
    })
    void noRouteCanBeMovedAwayFromItsScope(String variable, String usual) {
        Function<String, Environment> setTo =
                path -> Variables.of(Map.of("STOKER_DATA_DIR", data.toString(), "STOKER_KEYS", ENTRY, variable, path));

        assertThat(refusalOf(setTo.apply("/moved"))).startsWith(variable + " cannot be changed");
        assertThat(refusalOf(setTo.apply(usual))).isEmpty();
    }

    @Test
    void emptySettingsAndAnEmptyFileAreNoCredentials() throws IOException {
        Files.writeString(data.resolve("keys"), "# none yet\n");

        assertThat(refusalOf("server.address", "0.0.0.0", "stoker.keys", "", "stoker.oidc.issuer", ""))
                .contains("no credentials");
    }

    @Test
    void aKeysFileSavedOnWindowsIsRead() throws IOException {
        Files.writeString(data.resolve("keys"), "\uFEFF" + ENTRY + " # the pipeline\r\n\r\n");

        assertThat(refusalOf("server.address", "0.0.0.0")).isEmpty();
    }

    @Test
    void aKeyPastedInPlaceOfItsEntryIsRefusedAndNotShown() throws IOException {
        Files.writeString(data.resolve("keys"), ENTRY + "\nstk_secret\n");

        assertThat(refusalOf()).contains("line 2").doesNotContain("stk_secret");
    }

    @ParameterizedTest
    @CsvSource({
        "stoker.keys-file, no-such-file, is missing",
        "stoker.keys, ci:default:admin:0000000000000000000000000000000000000000000000000000000000000000, entry 1",
        "stoker.oidc.issuer, https://issuer.invalid, STOKER_OIDC_AUDIENCE",
        "stoker.oidc.issuer, http://issuer.invalid, https",
        "stoker.cors-origins, *, STOKER_CORS_ORIGINS",
        "stoker.rate-limit, -1, STOKER_RATE_LIMIT",
        "stoker.rate-limit, fast, STOKER_RATE_LIMIT"
    })
    void aFaultySettingIsNamed(String setting, String value, String words) {
        assertThat(refusalOf(setting, value)).contains(words).doesNotContain("\tat ");
    }

    private String refusalOf(String... namesAndValues) {
        Map<String, Object> settings =
                new HashMap<>(Map.of("stoker.data-dir", data.toString(), "server.address", "127.0.0.1"));
        for (int index = 0; index < namesAndValues.length; index += 2) {
            settings.put(namesAndValues[index], namesAndValues[index + 1]);
        }
        var environment = new StandardEnvironment();
        environment.getPropertySources().addFirst(new MapPropertySource("test", settings));
        return refusalOf(environment);
    }

    private static String refusalOf(Environment environment) {
        try {
            Exposure.check(environment);
            return "";
        } catch (RuntimeException refusal) {
            return StartupFailure.explain(refusal);
        }
    }
}
