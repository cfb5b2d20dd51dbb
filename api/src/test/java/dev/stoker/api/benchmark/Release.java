package dev.stoker.api.benchmark;

import dev.stoker.api.testing.PackagedJar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The two versions that are compared. Each is started by its own {@code run} script, as its users start it. */
enum Release {
    /** Commit e46d5c8, which {@code ./benchmark} has built. */
    FIRST("../target/first-release/run"),
    CURRENT("../run");

    private final String script;

    Release(String script) {
        this.script = script;
    }

    String script() {
        return script;
    }

    /** Returns once the service is ready. A later start with the same scratch directory finds its database there. */
    PackagedJar start(Path scratch) throws IOException {
        return start(Map.of("STOKER_DATA_DIR", data(scratch).toString()));
    }

    PackagedJar start(Map<String, String> settings) throws IOException {
        Map<String, String> all = new HashMap<>(settings);
        all.put("JAVA_OPTS", "-Xmx512m");
        PackagedJar service = PackagedJar.startBy(Path.of(script), all);
        service.url();
        return service;
    }

    Path data(Path scratch) {
        return scratch.resolve(name());
    }
}
