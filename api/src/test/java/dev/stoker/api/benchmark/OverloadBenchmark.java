package dev.stoker.api.benchmark;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.stoker.api.testing.PackagedJar;
import dev.stoker.api.testing.RawClient;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** One caller sends over ten times the quotes that the service can answer, while another sizes and a third probes. */
final class OverloadBenchmark implements Benchmark {

    private static final int SECONDS_OF_LOAD = Integer.parseInt(System.getenv().getOrDefault("OVERLOAD_SECONDS", "60"));

    /** More than ten, so that the load is still tenfold if the second peak is higher than the first. */
    private static final int TIMES_THE_PEAK = 13;

    private static final int PEAK_CONNECTIONS = 2 * Runtime.getRuntime().availableProcessors();
    private static final int BYSTANDER_RATE = 5;
    private static final String SPEC =
            "{model: {parameters: 70B}, cluster: {nodes: 8}, dataset: {size: 20 TB}, training: {duration: 30 days}}";

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private String url;

    /** @param status zero if the connection failed */
    private record Reply(int status, long sent, long answered) {
        double millis() {
            return (answered - sent) / 1e6;
        }
    }

    /** @param end when the load stopped, after which an answer no longer counts as served under it */
    private record Overload(List<Reply> quotes, List<Reply> probes, List<Reply> sized, long end) {
        double servedPerSecond() {
            long served = quotes.stream()
                    .filter(reply -> reply.status() == 200 && reply.answered() < end)
                    .count();
            return (double) served / SECONDS_OF_LOAD;
        }
    }

    @Override
    public String name() {
        return "overload";
    }

    @Override
    public void run(Report report, Path scratch) throws Exception {
        // With no rate limit, which would refuse most of the load before the queues saw it.
        Map<String, String> settings = Map.of("STOKER_DATA_DIR", scratch.toString(), "STOKER_RATE_LIMIT", "0");
        String quote = post("/v1/quotes", "{tune: [], workload: " + SPEC + "}", newKey(settings, "quoting"));
        String sizing = post("/v1/recommendations", SPEC, newKey(settings, "sizing"));
        try (PackagedJar service = Release.CURRENT.start(settings)) {
            url = service.url();
            fastestRate(get("/actuator/health/readiness"), 1);
            fastestRate(sizing, SECONDS_OF_LOAD / 4);
            fastestRate(quote, 2 * SECONDS_OF_LOAD);
            double earlyPeak = fastestRate(quote, SECONDS_OF_LOAD / 3);
            // The JVM compiles the code that refuses, on the same cores, only once it has refused many requests.
            Overload first = overload(quote, sizing, earlyPeak);
            double peak = fastestRate(quote, SECONDS_OF_LOAD / 3);
            Overload second = overload(quote, sizing, peak);

            // Again, so that a compiler that was still at work cannot flatter the rate under load.
            peak = Math.max(peak, fastestRate(quote, SECONDS_OF_LOAD / 3));
            report.figure("rate still served / peak, in a new process", first.servedPerSecond() / earlyPeak, "");
            reportQuotes(report, second, peak);
            List<Reply> probes = concat(first.probes(), second.probes());
            List<Reply> sized = concat(first.sized(), second.sized());
            report.atMost("slowest probe, in seconds", slowest(probes) / 1e3, 1);
            report.atLeast("share of probes that were UP", share(probes, 200), 1);
            report.atLeast("share of another caller's sizing that was served", share(sized, 200), 1);
            report.figure("slowest of that sizing", slowest(sized), "ms");
        } finally {
            threads.shutdownNow();
        }
    }

    private Overload overload(String quote, String sizing, double peak)
            throws InterruptedException, ExecutionException {
        Future<List<Reply>> live = threads.submit(() -> atRate(get("/actuator/health/liveness"), BYSTANDER_RATE));
        Future<List<Reply>> ready = threads.submit(() -> atRate(get("/actuator/health/readiness"), BYSTANDER_RATE));
        Future<List<Reply>> sized = threads.submit(() -> atRate(sizing, BYSTANDER_RATE));
        long end = System.nanoTime() + SECONDS.toNanos(SECONDS_OF_LOAD);
        List<Reply> quotes = atRate(quote, TIMES_THE_PEAK * peak);
        return new Overload(quotes, concat(live.get(), ready.get()), sized.get(), end);
    }

    private static void reportQuotes(Report report, Overload overload, double peak) {
        List<Reply> quotes = overload.quotes();
        List<Reply> refused =
                quotes.stream().filter(reply -> reply.status() == 503).toList();
        report.figure("peak", peak, "quotes a second");
        report.atLeast("load / peak", quotes.size() / peak / SECONDS_OF_LOAD, 10);
        report.figure("share refused with 503", share(quotes, 503), "");
        report.figure("slowest refusal", slowest(refused), "ms");
        report.atMost(
                "neither served nor refused",
                quotes.stream().filter(reply -> reply.status() != 200).count() - refused.size(),
                0);
        report.atLeast("rate still served / peak", overload.servedPerSecond() / peak, 0.7);
    }

    /** Each connection sends its next request when it has its answer, so the service is busy and refuses nothing. */
    private double fastestRate(String request, int seconds) throws InterruptedException, ExecutionException {
        long start = System.nanoTime();
        Callable<Integer> connection = () -> {
            int served = 0;
            while (NANOSECONDS.toSeconds(System.nanoTime() - start) < seconds) {
                served += send(request).status() == 200 ? 1 : 0;
            }
            return served;
        };
        int served = 0;
        for (Future<Integer> each : threads.invokeAll(Collections.nCopies(PEAK_CONNECTIONS, connection))) {
            served += each.get();
        }
        return served * 1e9 / (System.nanoTime() - start);
    }

    /** Sends on schedule whether or not earlier requests have been answered, as independent users would. */
    private List<Reply> atRate(String request, double perSecond) throws InterruptedException, ExecutionException {
        long start = System.nanoTime();
        List<Future<Reply>> pending = new ArrayList<>();
        while (NANOSECONDS.toSeconds(System.nanoTime() - start) < SECONDS_OF_LOAD) {
            pending.add(threads.submit(() -> send(request)));
            LockSupport.parkNanos(start + (long) (pending.size() * 1e9 / perSecond) - System.nanoTime());
        }
        List<Reply> replies = new ArrayList<>();
        for (Future<Reply> reply : pending) {
            replies.add(reply.get());
        }
        return replies;
    }

    private Reply send(String request) {
        long sent = System.nanoTime();
        try (var client = new RawClient(url)) {
            int status = client.send(request).status();
            client.rest();
            return new Reply(status, sent, System.nanoTime());
        } catch (IOException failed) {
            return new Reply(0, sent, System.nanoTime());
        }
    }

    private static String newKey(Map<String, String> settings, String caller) throws IOException, InterruptedException {
        return PackagedJar.run(settings, "key", caller).out().strip();
    }

    private static String post(String route, String body, String key) {
        return RawClient.head(
                        "POST " + route + "?dryRun=true",
                        body.length(),
                        "Authorization: Bearer " + key,
                        "Connection: close")
                + body;
    }

    private static String get(String path) {
        return RawClient.head("GET " + path, 0, "Connection: close");
    }

    private static List<Reply> concat(List<Reply> some, List<Reply> others) {
        return Stream.concat(some.stream(), others.stream()).toList();
    }

    private static double share(List<Reply> replies, int status) {
        return (double) replies.stream()
                        .filter(reply -> reply.status() == status)
                        .count()
                / replies.size();
    }

    private static double slowest(List<Reply> replies) {
        return replies.stream().mapToDouble(Reply::millis).max().orElse(0);
    }
}
