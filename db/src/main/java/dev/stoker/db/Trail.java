package dev.stoker.db;

import dev.stoker.db.signing.SigningKey;
import dev.stoker.db.signing.VerifyingKey;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A tenant's chain as a whole. Verifying and exporting hold about one record at a time, and cover the records that
 * existed when they began.
 */
public final class Trail {
    private final ConnectionPool pool;
    private final List<VerifyingKey> ownKeys;
    private final Runnable beforeEachRecord;

    Trail(ConnectionPool pool, List<VerifyingKey> ownKeys) {
        this(pool, ownKeys, () -> {});
    }

    private Trail(ConnectionPool pool, List<VerifyingKey> ownKeys, Runnable beforeEachRecord) {
        this.pool = pool;
        this.ownKeys = ownKeys;
        this.beforeEachRecord = beforeEachRecord;
    }

    /** The same trail, whose {@code verify} runs this before each record, so that it can end the pass by throwing. */
    public Trail stoppedBy(Runnable check) {
        return new Trail(pool, ownKeys, check);
    }

    /** The tenant's newest record. */
    public Optional<RecordSummary> head(String tenant) {
        String sql =
                "SELECT " + Columns.SUMMARY + " FROM stoker.record r WHERE tenant = ? ORDER BY sequence DESC LIMIT 1";
        return pool.query(sql, Columns::summary, tenant).stream().findFirst();
    }

    /** Verifies by the keys that the store signs with, if it has any. */
    public Verification verify(String tenant, @Nullable String head) {
        return verify(tenant, head, ownKeys);
    }

    /**
     * Checks every record's hash, its link to the one before and its search columns. If those hold, it checks the
     * sources of the records' rule sets, so that a damaged rule set never hides a damaged record.
     *
     * @param head a hash kept elsewhere, which one of the records must have; or null
     * @param keys those whose signatures must cover every record; none to check no signature
     */
    public Verification verify(String tenant, @Nullable String head, List<VerifyingKey> keys) {
        var check = new ChainCheck(head, keys);
        Map<String, RecordSummary> firstByRuleSet = new LinkedHashMap<>();
        ChainReader.read(pool, tenant, lastSequence(tenant), !keys.isEmpty(), row -> {
            beforeEachRecord.run();
            Optional<RecordSummary> sound = check.accept(row.link(), row::agreesWith);
            sound.ifPresent(record -> firstByRuleSet.putIfAbsent(record.ruleSet(), record));
            return sound.isPresent();
        });
        Verification chain = check.result();
        return chain.intact()
                ? new Verification(
                        chain.records(), chain.head(), ruleSetDamage(firstByRuleSet.values()), chain.signed())
                : chain;
    }

    private @Nullable Damage ruleSetDamage(Collection<RecordSummary> firstUses) {
        var ruleSets = new RuleSets(pool);
        for (RecordSummary firstUse : firstUses) {
            beforeEachRecord.run();
            if (!ruleSets.isIntact(firstUse.ruleSet())) {
                return Damage.ruleSetChanged(firstUse);
            }
        }
        return null;
    }

    /**
     * Signs all records up to one whose hash the key's holder trusts, if their hashes hold.
     *
     * @return what was found up to that record; nothing is signed unless it is intact
     */
    public Verification adopt(String tenant, String head, SigningKey key) {
        var check = new ChainCheck(head, List.of());
        ChainReader.read(
                pool,
                tenant,
                lastSequence(tenant),
                false,
                row -> check.accept(row.link(), row::agreesWith).isPresent()
                        && !row.link().hash().equalsIgnoreCase(head));
        Verification found = check.result();
        if (found.intact()) {
            String hash = Objects.requireNonNull(found.head());
            SignatureTable.add(pool, new TenantHead(tenant, found.records(), hash), key.sign(hash, 1, 0));
        }
        return found;
    }

    /**
     * Writes the chain as JSON Lines, which {@link Exports#verify} checks. The stream is left open.
     *
     * @param signatures false gives the lines of the first release, whose check refuses any other field
     */
    public void export(String tenant, boolean signatures, OutputStream out) throws IOException {
        try {
            ChainReader.read(pool, tenant, lastSequence(tenant), signatures, row -> {
                JsonLines.write(out, row.link());
                return true;
            });
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private long lastSequence(String tenant) {
        return pool
                .query("SELECT max(sequence) FROM stoker.record WHERE tenant = ?", row -> row.getLong(1), tenant)
                .stream()
                .findFirst()
                .orElse(0L);
    }
}
