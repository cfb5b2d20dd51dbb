package dev.stoker.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import tools.jackson.core.JacksonException;

/** The sources of every rule set that has answered, each stored once. All tenants share them. */
public final class RuleSets {
    private final ConnectionPool pool;

    RuleSets(ConnectionPool pool) {
        this.pool = pool;
    }

    /**
     * Stores a rule set unless it is already there. Call it before the first draft that names the digest.
     *
     * @param sources each file's text, by its path
     */
    public void save(String digest, Map<String, String> sources) {
        // Nearly every start finds it there, and need not compress it.
        if (!digests().contains(digest)) {
            pool.transaction(connection -> {
                insert(connection, digest, sources);
                return digest;
            });
        }
    }

    /** Each file's text, by its path. Sources that are too damaged to read are given as no files. */
    public Optional<SortedMap<String, String>> sources(String digest) {
        return pool
                .query("SELECT sources FROM stoker.rule_set WHERE digest = ?", row -> row.getBytes(1), digest)
                .stream()
                .findFirst()
                .map(RuleSets::read);
    }

    /** Whether the rule set is stored, with sources that still give its digest. */
    boolean isIntact(String digest) {
        return sources(digest).map(Digests::ruleSet).filter(digest::equals).isPresent();
    }

    private static SortedMap<String, String> read(byte[] stored) {
        try {
            SortedMap<String, String> sources =
                    Json.read(new String(Compression.expand(stored).orElse(new byte[0]), UTF_8));
            return sources.containsValue(null) ? Collections.emptySortedMap() : sources;
        } catch (JacksonException e) {
            return Collections.emptySortedMap();
        }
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
