package dev.stoker.db.embedded;

import dev.stoker.db.Database;
import dev.stoker.db.UnusableDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.postgresql.util.PSQLState;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A real PostgreSQL that the service runs itself, in the folder {@code postgres} of its data directory. Commits are
 * durable, only loopback reaches it, and it demands a password that only the directory's owner can read. If the
 * server dies it is started again on the same port; if this process dies, the next one takes the directory over.
 */
public final class EmbeddedPostgres implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(EmbeddedPostgres.class);

    private final DataDirectory home;
    private final Server server;
    private final Database database;
    private final ScheduledExecutorService watchdog = Executors.newSingleThreadScheduledExecutor(task -> {
        var thread = new Thread(task, "stoker-postgres-watchdog");
        thread.setDaemon(true);
        return thread;
    });
    private boolean closed;

    private EmbeddedPostgres(DataDirectory home, Server server) throws IOException {
        this.home = home;
        this.server = server;
        this.database = home.layout().database(server.port());
    }

    /**
     * Starts the server, creating its data on first use. Close it to stop it.
     *
     * @throws UnusableDatabase if the data is of another major version or in use, or the server does not start
     */
    public static EmbeddedPostgres start(Path dataDirectory) {
        try {
            DataDirectory home = DataDirectory.claim(Layout.under(dataDirectory));
            try {
                return start(home);
            } catch (IOException | RuntimeException e) {
                home.close();
                throw e;
            }
        } catch (IOException e) {
            throw new UnusableDatabase("Could not start PostgreSQL under " + dataDirectory + ": " + e, e);
        }
    }

    /** The database that a live service is running under this directory, for a command beside it to connect to. */
    public static Optional<Database> running(Path dataDirectory) {
        try {
            Layout layout = Layout.under(dataDirectory);
            Optional<PidFile> pidFile = PidFile.read(layout);
            return pidFile.isPresent() && DataDirectory.isClaimed(layout)
                    ? Optional.of(layout.database(pidFile.get().port()))
                    : Optional.empty();
        } catch (IOException e) {
            throw new UnusableDatabase("Could not read " + dataDirectory + ": " + e, e);
        }
    }

    /** Whether a server has ever been started under this directory. */
    public static boolean exists(Path dataDirectory) {
        return Files.exists(Layout.under(dataDirectory).versionFile());
    }

    /** How to connect, as the superuser. */
    public Database database() {
        return database;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task handles its own failures.
    private static EmbeddedPostgres start(DataDirectory home) throws IOException {
        var server = new Server(home.layout(), Binaries.unpack(home.layout()));
        server.createData();
        // One that outlived a killed service has that service's settings, and perhaps an older release's binaries.
        server.stop();
        if (home.layout().readPassword().isEmpty()) {
            LOG.warn(
                    "{} is lost, so the database gets a new password",
                    home.layout().password());
            server.resetPassword();
        }
        var postgres = new EmbeddedPostgres(home, server);
        server.start();
        postgres.requireRightPassword();
        postgres.watchdog.scheduleWithFixedDelay(postgres::restartIfDown, 1, 1, TimeUnit.SECONDS);
        LOG.info(
                "PostgreSQL {} runs on port {} with its data in {}",
                Binaries.VERSION,
                server.port(),
                home.layout().data());
        return postgres;
    }

    private void requireRightPassword() throws IOException {
        try {
            database.dataSource().getConnection().close();
        } catch (SQLException e) {
            server.stop();
            String remedy = PSQLState.INVALID_PASSWORD.getState().equals(e.getSQLState())
                    ? " Delete " + home.layout().password() + ", and the next start sets a new password."
                    : "";
            throw new UnusableDatabase("The embedded database refused Stoker: " + e.getMessage() + "." + remedy, e);
        }
    }

    private synchronized void restartIfDown() {
        try {
            if (!closed && !server.isRunning()) {
                LOG.warn("PostgreSQL has stopped; starting it again");
                server.start();
            }
        } catch (IOException | RuntimeException e) {
            LOG.error("PostgreSQL did not start; trying again: {}", e.getMessage());
        }
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        watchdog.shutdown();
        try (home) {
            server.stop();
        } catch (IOException e) {
            LOG.error("PostgreSQL did not stop cleanly: {}", e.getMessage());
        }
    }
}
