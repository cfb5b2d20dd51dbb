package dev.stoker.api.benchmark;

import dev.stoker.api.testing.Scratch;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;

/** What {@code ./benchmark [name...]} runs. It lives with the tests, so none of it is in the service's jar. */
public final class Benchmarks {

    private static final List<Benchmark> ALL = List.of(
            // One a line, in the order in which they run.
            new ThroughputBenchmark(),
            new OverloadBenchmark(),
            new ScaleBenchmark(),
            new PlansBenchmark(),
            new QuotesBenchmark(),
            new ClustersBenchmark(),
            new StartBenchmark());

    private Benchmarks() {}

    public static void main(String[] arguments) throws Exception {
        List<String> known = ALL.stream().map(Benchmark::name).toList();
        List<String> chosen = arguments.length == 0 ? known : List.of(arguments);
        if (!known.containsAll(chosen)) {
            System.err.println("Usage: ./benchmark [name...], where a name is one of " + String.join(", ", known));
            System.exit(2);
        }
        var report = new Report();
        describeMachine();
        for (Benchmark benchmark : ALL) {
            if (chosen.contains(benchmark.name())) {
                report.heading(benchmark.name());
                benchmark.run(report, Scratch.directory());
            }
        }
        System.exit(report.missedATarget() ? 1 : 0);
    }

    private static void describeMachine() {
        var system = ManagementFactory.getOperatingSystemMXBean();
        System.out.printf(
                Locale.ROOT,
                "%s %s, %d cores, Java %s, load average %.1f at the start%n",
                system.getName(),
                system.getArch(),
                system.getAvailableProcessors(),
                Runtime.version(),
                system.getSystemLoadAverage());
    }
}
