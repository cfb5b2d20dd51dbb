package dev.stoker.db.embedded;

import dev.stoker.db.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where the embedded server keeps what. */
record Layout(Path root) {
    static final String USER = "stoker";

    static Layout under(Path dataDirectory) {
        return new Layout(dataDirectory.toAbsolutePath().normalize().resolve("postgres"));
    }

    Path data() {
        return root.resolve("data");
    }

    Path versionFile() {
        return data().resolve("PG_VERSION");
    }

    Path pidFile() {
        return data().resolve("postmaster.pid");
    }

    Path binaries() {
        return root.resolve("binaries");
    }

    Path password() {
        return root.resolve("password");
    }

    Path lock() {
        return root.resolve("lock");
    }

    Path serverLog() {
        return root.resolve("server.log");
    }

    Path commandLog() {
        return root.resolve("command.log");
    }

    Database database(int port) throws IOException {
        return new Database(
                "jdbc:postgresql://127.0.0.1:" + port + "/postgres",
                USER,
                Files.readString(password()).strip());
    }
}
