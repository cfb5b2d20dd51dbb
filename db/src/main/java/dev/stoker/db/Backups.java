package dev.stoker.db;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/**
 * Copies the whole store to a stream and back, holding about one record at a time. A backup is gzipped JSON Lines: a
 * first line with its format, the rule sets, each tenant's records as in an export, and a last line with the counts.
 */
public final class Backups {
    static final String FORMAT_FIELD = "stokerBackup";

    /** Written while the store has no signature, so that the first release can still restore it. */
    static final int UNSIGNED_FORMAT = 1;

    static final int SIGNED_FORMAT = 2;

    private final ConnectionPool pool;

    Backups(ConnectionPool pool) {
        this.pool = pool;
    }

    /**
     * Writes the store as it was at one moment, while others go on writing, and closes the stream. A damaged chain or
     * rule set is copied too, and the summary says so. Signatures are copied, and not checked.
     */
    public BackupSummary write(OutputStream target) throws IOException {
        try (OutputStream out = new FastGzip(target)) {
            // Read first, so that no record's rule set or signature is missing.
            List<TenantHead> heads = TenantHead.all(pool);
            boolean signed = SignatureTable.exist(pool);
            List<String> ruleSets = new RuleSets(pool).digests();
            JsonLines.write(
                    out, Json.MAPPER.createObjectNode().put(FORMAT_FIELD, signed ? SIGNED_FORMAT : UNSIGNED_FORMAT));
            Set<String> damagedRuleSets = writeRuleSets(out, ruleSets);
            Map<String, Verification> chains = new TreeMap<>();
            for (TenantHead head : heads) {
                chains.put(head.tenant(), writeChain(out, head, signed, summary -> {
                    if (!ruleSets.contains(summary.ruleSet())) {
                        damagedRuleSets.add(summary.ruleSet());
                    }
                }));
            }
            long records = heads.stream().mapToLong(TenantHead::sequence).sum();
            JsonLines.write(
                    out,
                    Json.MAPPER
                            .createObjectNode()
                            .put("end", true)
                            .put("records", records)
                            .put("ruleSets", ruleSets.size()));
            return new BackupSummary(chains, ruleSets.size(), damagedRuleSets);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /**
     * Verifies a backup and loads it in one transaction: all of it, or nothing.
     *
     * @throws StoreNotEmpty if the store holds any record
     * @throws InvalidArchive if the reader refuses the backup
     */
    public BackupSummary restore(InputStream backup, BackupReader reader) throws IOException {
        try {
            return pool.transaction(connection -> Restore.load(connection, backup, reader));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** What is sound in an earlier backup and not in a newer one of this store, in words; empty if there is nothing. */
    public Optional<String> lossOnReplacing(BackupSummary earlier, BackupSummary newer) {
        Stream<String> records = earlier.chains().entrySet().stream()
                .filter(chain -> !continues(chain.getKey(), chain.getValue(), newer))
                .map(chain -> "holds records of tenant " + chain.getKey() + " that the database lacks or has damaged");
        Stream<String> ruleSets = newer.damagedRuleSets().stream()
                .filter(digest -> !earlier.damagedRuleSets().contains(digest))
                .map(digest -> "was made before the damage to rule set " + digest);
        return Stream.concat(records, ruleSets).findFirst();
    }

    private boolean continues(String tenant, Verification earlier, BackupSummary newer) {
        Verification chain = newer.chains().get(tenant);
        if (chain == null || chain.records() < earlier.records()) {
            return false;
        }
        String sql = "SELECT encode(hash, 'hex') FROM stoker.record WHERE tenant = ? AND sequence = ?";
        return earlier.head() == null
                || pool.query(sql, row -> row.getString(1), tenant, earlier.records())
                        .contains(earlier.head());
    }

    /** Returns the digests that their sources do not give. */
    private Set<String> writeRuleSets(OutputStream out, List<String> digests) {
        Set<String> damaged = new TreeSet<>();
        for (String digest : digests) {
            Map<String, String> sources = new RuleSets(pool).sources(digest).orElseThrow();
            if (!digest.equals(Digests.ruleSet(sources))) {
                damaged.add(digest);
            }
            JsonLines.write(
                    out, Json.MAPPER.createObjectNode().put("ruleSet", digest).putPOJO("sources", sources));
        }
        return damaged;
    }

    private Verification writeChain(OutputStream out, TenantHead head, boolean signed, Consumer<RecordSummary> sound) {
        var check = new ChainCheck(head.hash(), List.of());
        ChainReader.read(pool, head.tenant(), head.sequence(), signed, row -> {
            check.accept(row.link()).ifPresent(sound);
            JsonLines.write(out, row.link());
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
