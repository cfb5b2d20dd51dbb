package dev.stoker.db;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Loads a backup's lines within one transaction. Search columns are derived anew. */
final class Restore implements BackupReader.Target<SQLException> {
    /** Stands in for the kind of a record whose own fields cannot serve as search columns. */
    private static final RecordKind DAMAGED = new RecordKind("damaged");

    /** Bad data, a broken constraint, and a value too long for an index. */
    private static final List<String> FAULTS_OF_THE_ROW = List.of("22", "23", "54");

    private final Connection connection;
    private final Inserts inserts = new Inserts();

    private Restore(Connection connection) {
        this.connection = connection;
    }

    static BackupSummary load(Connection connection, InputStream backup, BackupReader reader) throws SQLException {
        var restore = new Restore(connection);
        restore.lockEmptyStore();
        try {
            BackupSummary summary = reader.read(backup, restore);
            restore.inserts.flush(connection);
            return summary;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void lockEmptyStore() throws SQLException {
        // No request waits on a restore, and its file may come slowly.
        connection.setNetworkTimeout(Runnable::run, 0);
        Sql.execute(connection, "SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0");
        Sql.execute(connection, Locks.ALL_CHAINS);
        if (!Sql.query(connection, "SELECT 1 FROM stoker.record LIMIT 1", row -> true)
                .isEmpty()) {
            throw new StoreNotEmpty();
        }
    }

    @Override
    public void addRuleSet(String digest, Map<String, String> sources) throws SQLException {
        RuleSets.insert(connection, digest, sources);
    }

    @Override
    public void addVerified(Link link, RecordSummary summary) throws SQLException {
        inserts.add(link, summary);
        inserts.flushIfFull(connection);
    }

    /** Its hashed bytes are kept as they are. Its fields may be unreadable, or claim another record's id or version. */
    @Override
    public void addUnverified(Link link) throws SQLException {
        inserts.flush(connection);
        RecordFields fields = RecordFields.readIfWhole(link.answer());
        boolean added = fields != null && tryToAdd(link, fields.summarize(link));
        if (!added && !tryToAdd(link, standIn(link))) {
            throw new InvalidArchive("The backup is damaged: no database can have held record " + link.sequence()
                    + " of tenant " + link.tenant() + " as it stands.");
        }
    }

    private boolean tryToAdd(Link link, RecordSummary summary) throws SQLException {
        Savepoint before = connection.setSavepoint();
        boolean added = true;
        try {
            addRuleSet(summary.ruleSet(), Map.of());
            var alone = new Inserts();
            alone.add(link, summary);
            alone.flush(connection);
        } catch (SQLException | IllegalArgumentException e) {
            if (e instanceof SQLException sql
                    && FAULTS_OF_THE_ROW.stream().noneMatch(String.valueOf(sql.getSQLState())::startsWith)) {
                throw sql;
            }
            connection.rollback(before);
            added = false;
        }
        connection.releaseSavepoint(before);
        return added;
    }

    private static RecordSummary standIn(Link link) {
        return new RecordSummary(
                UUID.randomUUID(),
                DAMAGED,
                "damaged-" + link.sequence(),
                1,
                Instant.EPOCH,
                Digests.ruleSet(Map.of()),
                null,
                Map.of(),
                link.caller(),
                link.build(),
                link.sequence(),
                link.hash(),
                link.previousHash());
    }
}
