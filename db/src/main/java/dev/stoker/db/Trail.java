package dev.stoker.db;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A tenant's chain as a whole. Verifying and exporting take constant memory, and cover the records that existed when they began. */
public final class Trail {
    private final Pool pool;

    Trail(Pool pool) {
        this.pool = pool;
    }

    /** The tenant's newest record. */
    public Optional<RecordSummary> head(String tenant) {
        String sql =
                "SELECT " + Columns.SUMMARY + " FROM stoker.record r WHERE tenant = ? ORDER BY sequence DESC LIMIT 1";
        return pool.query(sql, Columns::summary, tenant).stream().findFirst();
    }

    /**
     * Checks every record's hash, its link to the one before and its search columns.
     *
     * @param head a hash kept elsewhere, which one of the records must have; or null
     */
    public Verification verify(String tenant, @Nullable String head) {
        var check = new ChainCheck(head);
        ChainReader.read(
                pool,
                tenant,
                lastSequence(tenant),
                row -> check.accept(row.link(), row::agreesWith).isPresent());
        return check.result();
    }

    /** Writes the chain as JSON Lines, which {@link Exports#verify} checks. The stream is left open. */
    public void export(String tenant, OutputStream out) throws IOException {
        try {
            ChainReader.read(pool, tenant, lastSequence(tenant), row -> {
                Lines.write(out, Lines.of(row.link()));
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
