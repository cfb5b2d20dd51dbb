package dev.stoker.api.benchmark;

import java.nio.file.Path;

/** One subject to measure. To add one, implement this and list it in {@link Benchmarks}. */
interface Benchmark {

    /** The word that selects it on the command line. */
    String name();

    /**
     * Measures, and prints the figures as ratios within this run.
     *
     * @param scratch an empty directory, which is removed afterwards
     */
    void run(Report report, Path scratch) throws Exception;
}
