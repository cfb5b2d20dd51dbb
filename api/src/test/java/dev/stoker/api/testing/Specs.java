package dev.stoker.api.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** Workload specs for tests. */
public final class Specs {

    private Specs() {}

    /** A 70B training run, whose checkpoint is 70e9 x 12 B = 840 GB. */
    public static String training(String name, int nodes) {
        return labelled(name, nodes, Map.of());
    }

    public static String labelled(String name, int nodes, Map<String, String> labels) {
        return """
                {"name": "%s", "labels": %s, "model": {"parameters": "70B"}, "cluster": {"nodes": %d}, "training": {}}
                """.formatted(name, JsonMapper.shared().writeValueAsString(labels), nodes);
    }

    /** The files in examples/workloads. */
    public static List<Path> examples() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("..", "examples", "workloads"))) {
            return files.filter(file -> file.toString().endsWith(".yaml"))
                    .sorted()
                    .toList();
        }
    }
}
