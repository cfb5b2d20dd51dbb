package dev.stoker.api.benchmark;

import dev.stoker.api.testing.PackagedJar;
import dev.stoker.api.testing.Program;
import java.nio.file.Path;

/** The service's start and a whole cold {@code size}, against the first release's start. */
final class StartBenchmark implements Benchmark {

    private static final int ROUNDS = 7;
    private static final String SPEC = "../examples/workloads/lesson-70b.yaml";

    @Override
    public String name() {
        return "start";
    }

    @Override
    public void run(Report report, Path scratch) throws Exception {
        // Untimed, since a first start creates the database, and ./run archives classes.
        secondsToReady(Release.FIRST, scratch);
        secondsToReady(Release.CURRENT, scratch);
        CommandCost.of(Release.CURRENT.script(), "size", SPEC);

        var first = new Rounds<>(() -> secondsToReady(Release.FIRST, scratch));
        var current = new Rounds<>(() -> secondsToReady(Release.CURRENT, scratch));
        var size = new Rounds<>(() -> CommandCost.of(Release.CURRENT.script(), "size", SPEC));
        var plain =
                new Rounds<>(() -> CommandCost.of(Program.JAVA, "-jar", "../cli/target/stoker-cli.jar", "size", SPEC));
        Rounds.takeInTurn(ROUNDS, first, current, size, plain);

        double firstSeconds = first.median(Double::doubleValue);
        double currentSeconds = current.median(Double::doubleValue);
        double sizeSeconds = size.median(CommandCost::seconds);
        report.figure("the first release's start", firstSeconds, "s");
        report.figure("the service's start", currentSeconds, "s");
        report.figure("./run size", sizeSeconds, "s");
        report.figure("java -jar stoker-cli.jar size", plain.median(CommandCost::seconds), "s");
        report.atLeast("the service's start, times as fast as the first release's", firstSeconds / currentSeconds, 1.6);
        report.atLeast("./run size, times as fast as the first release's start", firstSeconds / sizeSeconds, 4);
    }

    private static double secondsToReady(Release release, Path scratch) throws Exception {
        long start = System.nanoTime();
        PackagedJar service = release.start(scratch);
        double seconds = (System.nanoTime() - start) / 1e9;
        service.close();
        return seconds;
    }
}
