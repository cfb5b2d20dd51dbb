package dev.stoker.api.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoker.api.testing.PackagedJar;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.regex.Pattern;

/** Reads, verification and export with 500,000 real recommendations, against the same with 50,000. */
final class ScaleBenchmark implements Benchmark {

    private static final int SMALL = 50_000;
    private static final int LARGE = 500_000;
    private static final String LIVE_HEAP = "live heap during ";
    private static final Pattern HISTOGRAM_TOTAL = Pattern.compile("Total\\s+\\d+\\s+(\\d+)");
    private static final List<Map.Entry<String, String>> READS = List.of(
            Map.entry("a version", "/v1/workloads/WORKLOAD/recommendations/VERSION"),
            Map.entry("a page of versions", "/v1/workloads/WORKLOAD/recommendations?limit=5"),
            Map.entry("a page of workloads", "/v1/workloads?limit=50"),
            Map.entry("a page of workloads by label", "/v1/workloads?limit=50&label=team=t7"),
            Map.entry("a page of records by label", "/v1/audit/records?limit=50&label=team=t7"));

    @Override
    public String name() {
        return "scale";
    }

    @Override
    public void run(Report report, Path scratch) throws Exception {
        Path data = scratch.resolve("data");
        try (PackagedJar service = Release.CURRENT.start(Map.of("STOKER_DATA_DIR", data.toString()))) {
            var load = new WrkLoad(service.url());
            var store = new StoreProbe(data);
            Map<String, Double> small = measure(report, service, load, store, SMALL);
            Map<String, Double> large = measure(report, service, load, store, LARGE);
            small.forEach((what, before) -> report.atMost(
                    what + ", large / small", large.get(what) / before, what.startsWith(LIVE_HEAP) ? 1.25 : 2));
        }
    }

    private static Map<String, Double> measure(
            Report report, PackagedJar service, WrkLoad load, StoreProbe store, int records) throws Exception {
        while (store.records() < records) {
            load.post("/v1/recommendations", records - store.records() > SMALL ? 20 : 2);
        }
        long stored = (long) store.records();
        report.figure("records", stored, "");
        report.figure("stored for each record", store.bytesForEachRecord() / 1e3, "kB");
        // A few workloads are a version or two behind the rest, where a run of wrk ended.
        int versions = records / WrkLoad.WORKLOADS * 7 / 10;
        Map<String, Double> figures = new LinkedHashMap<>();
        for (Map.Entry<String, String> read : READS) {
            load.get(read.getValue(), 2, 8, versions);
            figures.put(read.getKey(), load.get(read.getValue(), 1, 4, versions).medianMillis());
            report.figure(read.getKey(), figures.get(read.getKey()), "ms");
        }
        figures.put(
                LIVE_HEAP + "verify",
                liveHeap(
                        report,
                        service,
                        "verify",
                        () -> assertThat(firstLine(service, "verify")).contains("\"intact\":true")));
        figures.put(
                LIVE_HEAP + "export",
                liveHeap(
                        report,
                        service,
                        "export",
                        () -> assertThat(lines(service, "export")).isGreaterThanOrEqualTo(stored)));
        return figures;
    }

    /** The most that survives a full collection, sampled while the task runs. */
    private static double liveHeap(Report report, PackagedJar service, String what, Callable<?> work) throws Exception {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        var task = new FutureTask<>(work);
        long start = System.nanoTime();
        new Thread(task).start();
        double most = 0;
        do {
            Thread.sleep(2000);
            String histogram = WrkLoad.output(
                    List.of(jcmd, String.valueOf(service.process().pid()), "GC.class_histogram"));
            most = Math.max(
                    most,
                    Long.parseLong(HISTOGRAM_TOTAL
                                    .matcher(histogram)
                                    .results()
                                    .findFirst()
                                    .orElseThrow()
                                    .group(1))
                            / 1e6);
        } while (!task.isDone());
        task.get();
        report.figure(what + ", while its heap is sampled", (System.nanoTime() - start) / 1e9, "s");
        report.figure(LIVE_HEAP + what, most, "MB");
        return most;
    }

    private static String firstLine(PackagedJar service, String route) throws Exception {
        try (BufferedReader body = open(service, route)) {
            return body.readLine();
        }
    }

    private static long lines(PackagedJar service, String route) throws Exception {
        try (BufferedReader body = open(service, route)) {
            return body.lines().count();
        }
    }

    private static BufferedReader open(PackagedJar service, String route) throws Exception {
        var stream = URI.create(service.url() + "/v1/audit/" + route).toURL().openStream();
        return new BufferedReader(new InputStreamReader(stream, StandardCharsets.ISO_8859_1), 1 << 16);
    }
}
