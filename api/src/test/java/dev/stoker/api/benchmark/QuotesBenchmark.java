package dev.stoker.api.benchmark;

import dev.stoker.api.testing.PackagedJar;
import java.nio.file.Path;

/** Quotes a second, with tuning and without, against the first release's, which does not tune. */
final class QuotesBenchmark implements Benchmark {

    private static final String PATH = "/v1/quotes?dryRun=true";
    private static final String PLAIN = "{\"workload\":SPEC,\"providers\":[\"aws\",\"gcp\",\"azure\",\"nebius\"]}";
    private static final String UNTUNED = PLAIN.replace("SPEC", "SPEC,\"tune\":[]");
    /** Enough to keep two cores busy, and too few to be refused. */
    private static final int CONNECTIONS = 4;

    private static final int WARM_UP_SECONDS = 60;
    private static final int SECONDS = 8;
    private static final int ROUNDS = 3;

    @Override
    public String name() {
        return "quotes";
    }

    @Override
    public void run(Report report, Path scratch) throws Exception {
        try (PackagedJar firstService = Release.FIRST.start(scratch);
                PackagedJar service = Release.CURRENT.start(scratch)) {
            var firstLoad = new WrkLoad(firstService.url());
            var load = new WrkLoad(service.url());
            firstLoad.post(PATH, PLAIN, CONNECTIONS, Rounds.warmUp(WARM_UP_SECONDS));
            load.post(PATH, PLAIN, CONNECTIONS, Rounds.warmUp(WARM_UP_SECONDS));

            var first = new Rounds<>(() -> firstLoad.post(PATH, PLAIN, CONNECTIONS, SECONDS));
            var tuned = new Rounds<>(() -> load.post(PATH, PLAIN, CONNECTIONS, SECONDS));
            var untuned = new Rounds<>(() -> load.post(PATH, UNTUNED, CONNECTIONS, SECONDS));
            Rounds.takeInTurn(ROUNDS, first, tuned, untuned);

            double firstRate = first.median(WrkLoad.Result::perSecond);
            double tunedRate = tuned.median(WrkLoad.Result::perSecond);
            double untunedRate = untuned.median(WrkLoad.Result::perSecond);
            report.figure("the first release", firstRate, "a second");
            report.figure("with tuning", tunedRate, "a second");
            report.figure("without tuning", untunedRate, "a second");
            report.atLeast("with tuning, over the first release", tunedRate / firstRate, 1);
            report.figure("without tuning, over the first release", untunedRate / firstRate, "");
        }
    }
}
