package dev.stoker.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoker.api.testing.Specs;
import dev.stoker.api.testing.TestService;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What browsers, proxies and gateways add to a request. */
class HeadersTest {

    private static final List<String> PATHS =
            List.of("/v1/workloads", "/v1/rules", "/swagger-ui/index.html", "/actuator/health/liveness");

    private final TestService service = TestService.shared();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Cookie: team=研究",
                "X-Forwarded-User: Łukasz Ćwik",
                "Accept: application/json;charset=ISO-8859-1, text/html",
                "Accept: application/json;CHARSET=UTF-16, text/html"
            })
    void aHeaderThatIsOfNoUseToStokerDoesNoHarm(String header) throws IOException {
        for (String path : PATHS) {
            assertThat(get(path, header)).as(path).startsWith("HTTP/1.1 200");
        }
    }

    @Test
    void aControlCharacterIsRefusedAndNotQuoted() throws IOException {
        for (String reply : List.of(
                get("/v1/workloads", "Accept: CANARY\u0085"), get("/v1/workloads?CANARY%01=1", "Accept: */*"))) {
            assertThat(reply)
                    .startsWith("HTTP/1.1 400")
                    .contains("application/problem+json")
                    .doesNotContain("CANARY");
        }
    }

    @Test
    void aHeaderIsNoQueryParameter() {
        String name = TestService.freshName();
        service.given().body(Specs.training(name, 16)).post("/v1/recommendations");

        List<String> found = service.given()
                .headers(Map.of("Caller", "gateway", "Kind", "quote", "Limit", "none"))
                .get("/v1/audit/records?workloadName=" + name)
                .path("items.workloadName");

        assertThat(found).containsExactly(name);
    }

    /** On a socket, since HTTP clients refuse or garble a header that is not ASCII. */
    private String get(String path, String header) throws IOException {
        try (var socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(service.url()).getPort())) {
            socket.setSoTimeout(60_000);
            socket.getOutputStream()
                    .write(("GET " + path + " HTTP/1.0\r\nHost: localhost\r\n" + header + "\r\n\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
