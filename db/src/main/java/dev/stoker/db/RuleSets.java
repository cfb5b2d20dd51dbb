package dev.stoker.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;

/** The sources of every rule set that has answered, each stored once. All tenants share them. */
public final class RuleSets {
    private final Pool pool;

    RuleSets(Pool pool) {
        this.pool = pool;
    }

    /**
     * Stores a rule set unless it is already there. Call it before the first draft that names the digest.
     *
     * @param sources each file's text, by its path
     */
    public void save(String digest, Map<String, String> sources) {
        pool.transaction(connection -> {
            insert(connection, digest, sources);
            return digest;
        });
    }

    /** Each file's text, by its path. */
    public Optional<SortedMap<String, String>> sources(String digest) {
        return pool
                .query("SELECT sources FROM stoker.rule_set WHERE digest = ?", row -> row.getBytes(1), digest)
                .stream()
                .findFirst()
                .map(stored -> Compression.expand(stored)
                        .orElseThrow(
                                () -> new IllegalStateException("The stored sources of " + digest + " are damaged.")))
                .map(json -> Json.read(new String(json, UTF_8)));
    }

    List<String> digests() {
        return pool.query("SELECT digest FROM stoker.rule_set ORDER BY digest", row -> row.getString(1));
    }

    static void insert(Connection connection, String digest, Map<String, String> sources) throws SQLException {
        Sql.execute(
                connection,
                "INSERT INTO stoker.rule_set (digest, sources) VALUES (?, ?) ON CONFLICT DO NOTHING",
                digest,
                Compression.compress(Json.write(sources)));
    }
}
