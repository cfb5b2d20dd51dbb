package dev.stoker.db;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MappingIterator;

/**
 * Copies the whole store to a stream and back, in constant memory. A backup is gzipped JSON Lines: a first line with
 * its format, the rule sets, each tenant's records as in an export, and a last line with the counts.
 */
public final class Backups {
    static final String FORMAT_FIELD = "stokerBackup";
    static final int FORMAT = 1;

    /** One statement, so one moment. It steps through the index from tenant to tenant instead of reading every row. */
    private static final String HEADS = """
            WITH RECURSIVE t (name) AS (
                SELECT min(tenant) FROM stoker.record
                UNION ALL
                SELECT (SELECT min(tenant) FROM stoker.record WHERE tenant > t.name) FROM t WHERE t.name IS NOT NULL)
            SELECT name, (SELECT max(sequence) FROM stoker.record WHERE tenant = name) FROM t WHERE name IS NOT NULL
            """;

    private final Pool pool;

    Backups(Pool pool) {
        this.pool = pool;
    }

    /**
     * Writes the store as it was at one moment, while others go on writing, and closes the stream. A damaged chain is
     * copied too, and the summary says so.
     */
    public BackupSummary write(OutputStream target) throws IOException {
        try (OutputStream out = new FastGzip(target)) {
            List<Map.Entry<String, Long>> heads = pool.query(HEADS, row -> Map.entry(row.getString(1), row.getLong(2)));
            Lines.write(out, Json.MAPPER.createObjectNode().put(FORMAT_FIELD, FORMAT));
            // Read after the heads, so that no record's rule set is missing.
            int ruleSets = writeRuleSets(out);
            Map<String, Verification> chains = new TreeMap<>();
            heads.forEach(head -> chains.put(head.getKey(), writeChain(out, head.getKey(), head.getValue())));
            long records = heads.stream().mapToLong(Map.Entry::getValue).sum();
            Lines.write(
                    out,
                    Json.MAPPER
                            .createObjectNode()
                            .put("end", true)
                            .put("records", records)
                            .put("ruleSets", ruleSets));
            return new BackupSummary(chains, ruleSets);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /**
     * Verifies a backup and loads it in one transaction: all of it, or nothing.
     *
     * @throws StoreNotEmpty if the store holds any record
     * @throws InvalidArchive if the backup is damaged, incomplete or something else
     */
    public BackupSummary restore(InputStream backup) throws IOException {
        try (MappingIterator<JsonNode> lines = Lines.read(backup)) {
            return pool.transaction(connection -> new Restore(connection).load(lines));
        } catch (JacksonException e) {
            throw new InvalidArchive("The file is not a backup, or is damaged or cut short.");
        }
    }

    private int writeRuleSets(OutputStream out) {
        var ruleSets = new RuleSets(pool);
        List<String> digests = ruleSets.digests();
        for (String digest : digests) {
            Lines.write(
                    out,
                    Json.MAPPER
                            .createObjectNode()
                            .put("ruleSet", digest)
                            .putPOJO("sources", ruleSets.sources(digest).orElseThrow()));
        }
        return digests.size();
    }

    private Verification writeChain(OutputStream out, String tenant, long lastSequence) {
        var check = new ChainCheck(null);
        ChainReader.read(pool, tenant, lastSequence, row -> {
            check.accept(row.link());
            Lines.write(out, Lines.of(row.link()));
            return true;
        });
        return check.result();
    }

    private static final class FastGzip extends GZIPOutputStream {
        FastGzip(OutputStream out) throws IOException {
            super(out, 1 << 16);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
