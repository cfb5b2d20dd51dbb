package dev.stoker.db;

import java.util.List;

/** Tries a write that leaves nothing behind, and looks for a commit that hangs. */
final class WriteProbe {
    /** Fails on a standby, in a read-only database, and for a role that may not insert. */
    private static final String INSERT_NOTHING = "INSERT INTO stoker.record SELECT * FROM stoker.record WHERE false";

    /** A megabyte, which that column stores uncompressed. A small row would still fit a page that exists. */
    private static final String TAKE_SPACE =
            "INSERT INTO stoker.rule_set VALUES (gen_random_uuid(), convert_to(repeat('x', 1048576), 'UTF8'))";

    /**
     * A commit waits for a synchronous standby until that is back, even after its client has gone. So the probe commits
     * nothing itself, and looks at its role's other sessions, which takes no privilege.
     */
    private static final String HUNG_COMMITS = """
            SELECT 1 FROM pg_stat_activity
            WHERE wait_event = 'SyncRep' AND datname = current_database() AND usename = session_user
              AND query_start < now() - ? * interval '1 second'
            """;

    private final ConnectionPool pool;

    /** How often the disk had been found full when it last had room. */
    private volatile long explainedDiskFailures;

    WriteProbe(ConnectionPool pool) {
        this.pool = pool;
    }

    boolean succeeds() {
        long diskFailures = pool.diskFailures();
        String sql = diskFailures > explainedDiskFailures ? TAKE_SPACE : INSERT_NOTHING;
        try {
            return pool.transaction(connection -> {
                Sql.execute(connection, sql);
                explainedDiskFailures = diskFailures;
                List<Boolean> hung =
                        Sql.query(connection, HUNG_COMMITS, row -> true, ConnectionPool.DEADLINE.toSeconds());
                connection.rollback();
                return hung.isEmpty();
            });
        } catch (StoreUnavailable | IllegalStateException refused) {
            return false;
        }
    }
}
