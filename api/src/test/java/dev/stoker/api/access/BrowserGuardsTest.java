package dev.stoker.api.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoker.api.testing.Specs;
import dev.stoker.api.testing.TestService;
import io.restassured.response.Response;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BrowserGuardsTest {

    private static final String ALLOWED_ORIGIN = "Access-Control-Allow-Origin";

    private final TestService open = TestService.shared();

    @ParameterizedTest
    @CsvSource({
        "localhost:8080, 200",
        "[::1]:8080, 200",
        "127.0.0.1, 200",
        "elsewhere.invalid, 403",
        "localhost.elsewhere.invalid, 403",
        "127.0.0.1.elsewhere.invalid, 403"
    })
    void openModeAnswersOnlyAsLocalhost(String host, int status) {
        open.given().header("Host", host).get("/v1/workloads").then().statusCode(status);
    }

    @ParameterizedTest
    @ValueSource(strings = {"http://elsewhere.invalid", "null", "http://127.0.0.1:1"})
    void aPageOfAnotherOriginCannotWriteInOpenMode(String origin) {
        String name = TestService.freshName();

        open.given()
                .header("Origin", origin)
                .body(Specs.training(name, 16))
                .post("/v1/recommendations")
                .then()
                .statusCode(403);

        open.given().get("/v1/workloads/{name}/recommendations", name).then().statusCode(404);
    }

    @Test
    void theServicesOwnPageCan() {
        String spec = Specs.training(TestService.freshName(), 16);

        open.given()
                .header("Origin", open.url())
                .body(spec)
                .post("/v1/recommendations")
                .then()
                .statusCode(201);
    }

    @Test
    void onlyAListedPortalPassesTheBrowsersPreflight() {
        assertThat(preflight(Guarded.PORTAL).header(ALLOWED_ORIGIN)).isEqualTo(Guarded.PORTAL);
        assertThat(preflight("https://elsewhere.invalid").header(ALLOWED_ORIGIN))
                .isNull();
    }

    @Test
    void aPortalCanReadARefusal() {
        Guarded.SERVICE
                .given()
                .header("Origin", Guarded.PORTAL)
                .get("/v1/workloads")
                .then()
                .statusCode(401)
                .header(ALLOWED_ORIGIN, Guarded.PORTAL);
    }

    @Test
    void pagesMayLoadNothingFromElsewhereAndRunNoInlineScript() {
        assertThat(policyOf("/"))
                .contains("default-src 'none'", "script-src 'self';")
                .doesNotContain("unsafe", "*");
        assertThat(policyOf("/docs")).contains("script-src 'self';", "style-src 'self' 'unsafe-inline';");
    }

    private String policyOf(String path) {
        return open.unchecked().get(path).header("Content-Security-Policy");
    }

    private static Response preflight(String origin) {
        return Guarded.SERVICE
                .unchecked()
                .headers(
                        "Origin",
                        origin,
                        "Access-Control-Request-Method",
                        "POST",
                        "Access-Control-Request-Headers",
                        "authorization")
                .options("/v1/recommendations");
    }
}
