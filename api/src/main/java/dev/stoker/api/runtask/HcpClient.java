package dev.stoker.api.runtask;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.client.ClientHttpResponse;
import org.springframework.http.client.JdkClientHttpRequestFactory;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestClientException;
import tools.jackson.databind.JsonNode;

/** Calls HCP Terraform. No failure quotes an address or a reply: a plan's download address is itself a credential. */
@Component
final class HcpClient {

    private static final MediaType JSON_API = MediaType.parseMediaType("application/vnd.api+json");
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
    private static final int MAX_REDIRECTS = 3;
    private static final int ATTEMPTS = 4;
    private static final Duration FIRST_PAUSE = Duration.ofMillis(500);

    /** A call that stalls is not tried again, so that it does not hold up the tasks that wait behind it. */
    private static final Duration RETRY_WITHIN = Duration.ofMinutes(1);

    private final AllowedHosts hosts;

    // Made when first used, since loading TLS would slow every start.
    private final SingletonSupplier<RestClient> client = SingletonSupplier.of(() -> client(Duration.ofMinutes(2)));
    private final SingletonSupplier<RestClient> impatientClient =
            SingletonSupplier.of(() -> client(Duration.ofSeconds(10)));

    HcpClient(AllowedHosts hosts) {
        this.hosts = hosts;
    }

    /** @param timeout covers a reply's whole body */
    private static RestClient client(Duration timeout) {
        var requests = new JdkClientHttpRequestFactory(HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NEVER)
                .connectTimeout(Duration.ofSeconds(10))
                .build());
        requests.setReadTimeout(timeout);
        requests.enableCompression(false);
        return RestClient.builder().requestFactory(requests).build();
    }

    /** Hands the plan to the reader as it downloads. */
    <T> T readPlan(RunTask task, Function<InputStream, T> reader) {
        return persistently(() -> download(task.planUrl(), task.token(), MAX_REDIRECTS, reader));
    }

    void report(RunTask task, JsonNode result) {
        persistently(() -> callBack(client.obtain(), task, result));
    }

    /** Makes one short attempt, since another update follows. */
    void reportRunning(RunTask task) {
        once(() -> callBack(impatientClient.obtain(), task, TaskResult.running()));
    }

    private HttpStatusCode callBack(RestClient through, RunTask task, JsonNode result) {
        URI callback = admitted(task.callbackUrl(), "The result cannot be reported. ");
        return through.patch()
                .uri(callback)
                .headers(headers -> headers.setBearerAuth(task.token()))
                .contentType(JSON_API)
                .body(result.toString().getBytes(UTF_8))
                .exchangeForRequiredValue((request, response) -> requireSuccess(response, "The result's callback"));
    }

    /** The token goes with the first request alone, since the address that it leads to needs none. */
    private <T> T download(String address, @Nullable String token, int redirectsLeft, Function<InputStream, T> reader) {
        URI uri = admitted(address, "The plan's address cannot be used. ");
        return client.obtain()
                .get()
                .uri(uri)
                .headers(headers -> Optional.ofNullable(token).ifPresent(headers::setBearerAuth))
                .exchangeForRequiredValue((request, response) -> {
                    String location = response.getHeaders().getFirst(HttpHeaders.LOCATION);
                    if (REDIRECTS.contains(response.getStatusCode().value()) && location != null && redirectsLeft > 0) {
                        return download(absolute(uri, location), null, redirectsLeft - 1, reader);
                    }
                    if (requireSuccess(response, "The request for the plan").isSameCodeAs(HttpStatus.NO_CONTENT)) {
                        throw TaskFailure.passing("The plan is not finished.");
                    }
                    // Closed here, since the client would read a refused plan to its end.
                    try (InputStream plan = response.getBody()) {
                        return reader.apply(plan);
                    }
                });
    }

    private static String absolute(URI base, String location) {
        return location.startsWith("/") && !location.startsWith("//")
                ? base.getScheme() + "://" + base.getRawAuthority() + location
                : location;
    }

    private URI admitted(String address, String consequence) {
        return hosts.admit(address)
                .orElseThrow(() -> TaskFailure.lasting(consequence + AllowedHosts.objection(address)));
    }

    private static HttpStatusCode requireSuccess(ClientHttpResponse response, String call) throws IOException {
        HttpStatusCode status = response.getStatusCode();
        if (status.is2xxSuccessful()) {
            return status;
        }
        String message = call + " was answered with status " + status.value() + '.';
        boolean passing = status.is5xxServerError() || status.isSameCodeAs(HttpStatus.TOO_MANY_REQUESTS);
        throw passing ? TaskFailure.passing(message) : TaskFailure.lasting(message);
    }

    private static <T> T persistently(Supplier<T> call) {
        long start = System.nanoTime();
        for (int attempt = 1; ; attempt++) {
            try {
                return once(call);
            } catch (TaskFailure failure) {
                if (!failure.isPassing() || attempt == ATTEMPTS || System.nanoTime() - start > RETRY_WITHIN.toNanos()) {
                    throw failure;
                }
            }
            LockSupport.parkNanos(FIRST_PAUSE.toNanos() << (attempt - 1));
        }
    }

    @SuppressWarnings("UnusedException") // Its message may quote the address.
    private static <T> T once(Supplier<T> call) {
        try {
            return call.get();
        } catch (RestClientException unreachable) {
            String kind = unreachable.getMostSpecificCause().getClass().getSimpleName();
            throw TaskFailure.passing("HCP Terraform could not be reached: " + kind + '.');
        }
    }
}
