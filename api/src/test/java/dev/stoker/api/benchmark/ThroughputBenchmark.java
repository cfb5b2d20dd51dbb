package dev.stoker.api.benchmark;

import dev.stoker.api.testing.PackagedJar;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Recommendations a second, dry and stored, against the cheapest request that the same process serves. */
final class ThroughputBenchmark implements Benchmark {

    private static final String PROBE = "/actuator/health/liveness";
    private static final String STORED = "/v1/recommendations";
    private static final String DRY = STORED + "?dryRun=true";
    private static final int WARM_UP_SECONDS = 45;
    private static final int SECONDS = 8;
    private static final int ROUNDS = 5;

    @Override
    public String name() {
        return "throughput";
    }

    @Override
    public void run(Report report, Path scratch) throws Exception {
        Path data = scratch.resolve("data");
        Map<String, String> settings = Map.of("STOKER_DATA_DIR", data.toString());
        long start = System.nanoTime();
        try (PackagedJar first = Benchmarks.startService("512m", settings)) {
            first.url();
            report.figure("first start, creating the database", (System.nanoTime() - start) / 1e9, "s");
        }
        start = System.nanoTime();
        try (PackagedJar service = Benchmarks.startService("512m", settings)) {
            var load = new Load(service.url());
            report.figure("later start", (System.nanoTime() - start) / 1e9, "s");
            report.figure("resident memory after the start", residentMegabytes(service), "MB");
            double stored = compare(report, load);
            report.figure("resident memory after the load", residentMegabytes(service), "MB");
            var store = new StoreProbe(data);
            report.figure("stored for each record", store.bytesForEachRecord() / 1e3, "kB");
            double plain = store.pgbench(scratch, SECONDS);
            report.figure("pgbench, inserting rows of the same size", plain, "a second");
            report.figure("stored / pgbench", stored / plain, "");
        }
    }

    /** Each subject is warmed up, and they are then taken in turn, so that a busy spell slows them alike. */
    private static double compare(Report report, Load load) throws Exception {
        load.post(DRY, WARM_UP_SECONDS);
        load.post(STORED, WARM_UP_SECONDS);
        load.get(PROBE, Load.CONNECTIONS, WARM_UP_SECONDS, 0);
        List<Load.Result> probes = new ArrayList<>();
        List<Load.Result> dry = new ArrayList<>();
        List<Load.Result> stored = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            probes.add(load.get(PROBE, Load.CONNECTIONS, SECONDS, 0));
            dry.add(load.post(DRY, SECONDS));
            stored.add(load.post(STORED, SECONDS));
        }
        double probeRate = median(report, "liveness probe", probes);
        double dryRate = median(report, "dry run", dry);
        double storedRate = median(report, "stored", stored);
        report.atLeast("dry run / liveness probe", dryRate / probeRate, 0.15);
        report.atLeast("stored / liveness probe", storedRate / probeRate, 0.05);
        return storedRate;
    }

    private static double median(Report report, String what, List<Load.Result> rounds) {
        rounds.sort(Comparator.comparingDouble(Load.Result::perSecond));
        Load.Result median = rounds.get(ROUNDS / 2);
        report.figure(what, median.perSecond(), "a second");
        report.figure(what + ", 99th percentile", median.p99Millis(), "ms");
        return median.perSecond();
    }

    private static double residentMegabytes(PackagedJar service) throws Exception {
        String kibibytes = Load.output(List.of(
                "ps", "-o", "rss=", "-p", String.valueOf(service.process().pid())));
        return Long.parseLong(kibibytes.strip()) * 1024 / 1e6;
    }
}
