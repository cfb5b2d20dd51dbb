package dev.stoker.api.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoker.api.testing.TestService;
import io.restassured.response.Response;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProblemsTest {

    private final TestService service = TestService.shared();

    @Test
    void anUnknownRouteIsAProblemEvenForABrowser() {
        Response reply = service.unchecked().accept("text/html").get("/v1/nothing");

        assertProblem(reply, 404);
        assertThat(reply.<String>path("requestId"))
                .isEqualTo(reply.header("X-Request-Id"))
                .isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/v1/%00", "/v1/a%2Fb", "/v1/a;b", "/v1/%2e%2e/%2e%2e/x"})
    void soIsAPathThatTheServerOrTheFirewallRefuses(String path) {
        assertProblem(service.unchecked().urlEncodingEnabled(false).get(path), 400);
    }

    @Test
    void aCallersRequestIdIsKeptUnlessItIsOdd() {
        assertThat(requestIdFor("trace-7")).isEqualTo("trace-7");
        assertThat(requestIdFor("<b>")).matches("[0-9a-f]{16}");
    }

    private String requestIdFor(String given) {
        return service.unchecked()
                .header("X-Request-Id", given)
                .get("/actuator/health/liveness")
                .header("X-Request-Id");
    }

    private static void assertProblem(Response reply, int status) {
        assertThat(reply.statusCode()).as(reply::asString).isEqualTo(status);
        assertThat(reply.contentType()).startsWith("application/problem+json");
        assertThat(reply.<Integer>path("status")).isEqualTo(status);
    }
}
