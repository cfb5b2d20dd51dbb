package dev.stoker.db;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.postgresql.PGStatement;

/** Lends connections for a bounded time, and tells an unavailable database from an error in a statement. */
final class ConnectionPool implements AutoCloseable {
    /** Leaves a caller time to answer within five seconds. */
    static final Duration DEADLINE = Duration.ofSeconds(4);

    private static final String READ_ONLY = "25006";
    private static final String DISK_FULL = "53100";

    /** Connection, rollback, resources, operator, I/O; lock timeout, idle timeout, and a primary that became a standby. */
    private static final List<String> PASSING_STATES =
            List.of("08", "40", "53", "57", "58", "55P03", "25P03", READ_ONLY);

    /**
     * The idle timeout frees a tenant's lock from a replica that froze while holding it. Every query has an index in
     * its order, but statistics from before a store or a tenant grew would make a scan or a sort look as cheap.
     */
    private static final String SESSION_SETTINGS = """
            SET statement_timeout = '4s';
            SET idle_in_transaction_session_timeout = '10s';
            SET jit = off;
            SET enable_seqscan = off;
            SET enable_sort = off;
            SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
            """;

    private final HikariDataSource connections;
    private final AtomicLong diskFailures = new AtomicLong();

    /** Uses a connection. */
    interface Work<T> {
        T with(Connection connection) throws SQLException;
    }

    ConnectionPool(Database database) {
        var config = new HikariConfig();
        config.setPoolName("stoker");
        config.setDataSource(database.dataSource());
        config.setMinimumIdle(2);
        config.setInitializationFailTimeout(-1);
        config.setConnectionTimeout(2500);
        config.setValidationTimeout(1000);
        // What is read after taking a lock must be newer than the lock, whatever the server's default.
        config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        config.setConnectionInitSql(SESSION_SETTINGS);
        connections = new HikariDataSource(config);
    }

    <T> List<T> query(String sql, Sql.RowReader<T> reader, Object... parameters) {
        return Sql.matchesNothing(parameters)
                ? List.of()
                : use(connection -> Sql.query(connection, sql, reader, parameters));
    }

    /** Plans for these very parameters: a plan kept from a common search term may read every row for a rare one. */
    <T> List<T> search(String sql, Sql.RowReader<T> reader, Object... parameters) {
        if (Sql.matchesNothing(parameters)) {
            return List.of();
        }
        return use(connection -> {
            try (PreparedStatement statement = connection.prepareStatement(sql)) {
                statement.unwrap(PGStatement.class).setPrepareThreshold(0);
                Sql.bind(statement, parameters);
                return Sql.rows(statement.executeQuery(), reader);
            }
        });
    }

    /** Commits the work, or rolls it back if it throws. */
    <T> T transaction(Work<T> work) {
        return use(connection -> {
            connection.setAutoCommit(false);
            T result = work.with(connection);
            connection.commit();
            return result;
        });
    }

    /** Each statement of the work commits by itself. */
    <T> T use(Work<T> work) {
        long start = System.nanoTime();
        try (Connection connection = connections.getConnection()) {
            long left = DEADLINE.minusNanos(System.nanoTime() - start).toMillis();
            connection.setNetworkTimeout(Runnable::run, (int) Math.max(left, 500));
            return work.with(connection);
        } catch (SQLException e) {
            throw translate(e);
        }
    }

    /** How many statements have failed for a full disk. */
    long diskFailures() {
        return diskFailures.get();
    }

    private RuntimeException translate(SQLException e) {
        String state = String.valueOf(e.getSQLState());
        if (state.equals(DISK_FULL)) {
            diskFailures.incrementAndGet();
        }
        if (state.equals(READ_ONLY)) {
            // After a failover, only new connections reach the new primary.
            connections.getHikariPoolMXBean().softEvictConnections();
        }
        if (e instanceof SQLTransientConnectionException
                || connections.isClosed()
                || PASSING_STATES.stream().anyMatch(state::startsWith)) {
            return new StoreUnavailable(String.valueOf(e.getMessage()), e);
        }
        return new IllegalStateException("The database refused a statement: " + e.getMessage(), e);
    }

    @Override
    public void close() {
        connections.close();
    }
}
