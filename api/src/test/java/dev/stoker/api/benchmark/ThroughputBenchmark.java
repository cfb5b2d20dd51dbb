package dev.stoker.api.benchmark;

import dev.stoker.api.testing.PackagedJar;
import java.nio.file.Path;
import java.util.List;

/** Recommendations a second, dry and stored, against the first release's. */
final class ThroughputBenchmark implements Benchmark {

    private static final String STORED = "/v1/recommendations";
    private static final String DRY = STORED + "?dryRun=true";
    /** Long enough for the compiler to finish with both releases, whichever warms up sooner. */
    private static final int WARM_UP_SECONDS = 60;

    private static final int SECONDS = 3;
    private static final int ROUNDS = 9;

    @Override
    public String name() {
        return "throughput";
    }

    @Override
    public void run(Report report, Path scratch) throws Exception {
        try (PackagedJar firstService = Release.FIRST.start(scratch);
                PackagedJar service = Release.CURRENT.start(scratch)) {
            var firstLoad = new WrkLoad(firstService.url());
            var load = new WrkLoad(service.url());
            for (String path : List.of(DRY, STORED)) {
                firstLoad.post(path, Rounds.warmUp(WARM_UP_SECONDS));
                load.post(path, Rounds.warmUp(WARM_UP_SECONDS));
            }

            var firstDry = new Rounds<>(() -> firstLoad.post(DRY, SECONDS));
            var dry = new Rounds<>(() -> load.post(DRY, SECONDS));
            var firstStored = new Rounds<>(() -> firstLoad.post(STORED, SECONDS));
            var stored = new Rounds<>(() -> load.post(STORED, SECONDS));
            Rounds.takeInTurn(ROUNDS, firstDry, dry, firstStored, stored);

            compare(report, "dry run", firstDry, dry);
            compare(report, "stored", firstStored, stored);
            report.figure("resident memory after the load", residentMegabytes(service), "MB");
            var store = new StoreProbe(Release.CURRENT.data(scratch));
            report.figure("stored for each record", store.bytesForEachRecord() / 1e3, "kB");
        }
    }

    private static void compare(
            Report report, String what, Rounds<WrkLoad.Result> first, Rounds<WrkLoad.Result> current) {
        double firstRate = first.median(WrkLoad.Result::perSecond);
        double rate = current.median(WrkLoad.Result::perSecond);
        report.figure(what + ", the first release", firstRate, "a second");
        report.figure(what, rate, "a second");
        report.figure(what + ", 99th percentile", current.median(WrkLoad.Result::p99Millis), "ms");
        report.atLeast(what + ", over the first release", rate / firstRate, 0.8);
    }

    private static double residentMegabytes(PackagedJar service) throws Exception {
        String kibibytes = WrkLoad.output(List.of(
                "ps", "-o", "rss=", "-p", String.valueOf(service.process().pid())));
        return Long.parseLong(kibibytes.strip()) * 1024 / 1e6;
    }
}
