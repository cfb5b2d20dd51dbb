package dev.stoker.db;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MappingIterator;

/** Loads a backup's lines within one transaction, verifying them on the way. Search columns are derived anew. */
final class Restore {
    private static final int ROWS_PER_INSERT = 64;

    private final Connection connection;
    private final Map<String, ChainCheck> chains = new TreeMap<>();
    private final Set<String> ruleSets = new HashSet<>();
    private final Inserts inserts = new Inserts();
    private long records;

    Restore(Connection connection) {
        this.connection = connection;
    }

    BackupSummary load(MappingIterator<JsonNode> lines) throws SQLException {
        requireKnownFormat(next(lines));
        lockEmptyStore();
        JsonNode line = next(lines);
        for (; line.has("ruleSet"); line = next(lines)) {
            addRuleSet(line);
        }
        for (; !line.has("end"); line = next(lines)) {
            addRecord(line);
        }
        // Looking past the last line also makes gzip compare its checksum.
        if (line.path("records").asLong(-1) != records
                || line.path("ruleSets").asInt(-1) != ruleSets.size()
                || lines.hasNextValue()) {
            throw new InvalidArchive("The backup is damaged: it does not hold what its last line counts.");
        }
        inserts.flush(connection);
        Map<String, Verification> results = new TreeMap<>();
        chains.forEach((tenant, check) -> results.put(tenant, check.result()));
        return new BackupSummary(results, ruleSets.size());
    }

    private static void requireKnownFormat(JsonNode first) {
        if (!first.has(Backups.FORMAT_FIELD)) {
            throw new InvalidArchive(
                    "This is not a backup. Make one with the backup command; an export lacks the rule sets.");
        }
        if (first.path(Backups.FORMAT_FIELD).asInt(-1) != Backups.FORMAT) {
            throw new InvalidArchive(
                    "This backup has format " + first.get(Backups.FORMAT_FIELD) + ", which needs a newer release.");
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

    private void addRuleSet(JsonNode line) throws SQLException {
        String digest = line.path("ruleSet").asString();
        if (!line.path("sources").isObject()) {
            throw new InvalidArchive("The backup is damaged: rule set " + digest + " has no sources.");
        }
        RuleSets.insert(connection, digest, Json.MAPPER.treeToValue(line.get("sources"), Json.TEXTS));
        ruleSets.add(digest);
    }

    private void addRecord(JsonNode line) throws SQLException {
        Link link = Lines.link(line)
                .orElseThrow(() -> new InvalidArchive("The backup is damaged: a line is not a record."));
        ChainCheck check = chains.computeIfAbsent(link.tenant(), tenant -> new ChainCheck(null));
        RecordSummary summary = check.accept(link)
                .orElseThrow(() -> new InvalidArchive("The chain of tenant " + link.tenant() + " is damaged. "
                        + requireNonNull(check.result().damage()).message()));
        if (!ruleSets.contains(summary.ruleSet())) {
            throw new InvalidArchive("The backup is damaged: it lacks rule set " + summary.ruleSet() + ".");
        }
        inserts.add(link, summary);
        records++;
        if (inserts.size() == ROWS_PER_INSERT) {
            inserts.flush(connection);
        }
    }

    private static JsonNode next(MappingIterator<JsonNode> lines) {
        JsonNode line = lines.hasNextValue() ? lines.nextValue() : null;
        if (line == null) {
            throw new InvalidArchive("The backup is cut short: its last line is missing.");
        }
        return line;
    }
}
