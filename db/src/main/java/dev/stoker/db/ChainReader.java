package dev.stoker.db;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reads a chain in order, a few records a query. Records never change, so this needs no snapshot, and a slow consumer
 * holds no connection.
 */
final class ChainReader {
    private static final int PAGE = 64;

    /** A label row that differs from its record shows as an empty digest. */
    private static final String SQL = "SELECT " + Columns.WHOLE + ", " + """
            r.format, r.tenant, r.fingerprint,
            ARRAY(SELECT CASE WHEN (l.kind, l.workload, l.created_at) = (r.kind, r.workload, r.created_at)
                              THEN encode(l.label, 'hex') ELSE '' END
                  FROM stoker.record_label l WHERE l.tenant = r.tenant AND l.sequence = r.sequence) AS label_rows
            FROM stoker.record r WHERE r.tenant = ? AND r.sequence >= ? ORDER BY r.sequence LIMIT ?
            """;

    /**
     * A record as it is stored, damaged or not.
     *
     * @param columns null if they make no sense
     */
    record Row(Link link, @Nullable RecordSummary columns, String fingerprint, Set<String> labelRows) {
        boolean agreesWith(RecordSummary hashed) {
            return hashed.equals(columns)
                    && fingerprint.equals(Digests.hex(Digests.fingerprint(link, hashed)))
                    && labelRows.equals(Digests.labels(hashed.labels()).stream()
                            .map(Digests::hex)
                            .collect(Collectors.toSet()));
        }
    }

    private ChainReader() {}

    /** Hands over records up to {@code lastSequence} for as long as the consumer returns true. */
    static void read(Pool pool, String tenant, long lastSequence, Predicate<Row> consumer) {
        long from = Long.MIN_VALUE;
        while (true) {
            List<Row> page = pool.query(SQL, ChainReader::row, tenant, from, PAGE);
            for (Row row : page) {
                if (row.link().sequence() > lastSequence || !consumer.test(row)) {
                    return;
                }
                from = row.link().sequence() + 1;
            }
            if (page.size() < PAGE) {
                return;
            }
        }
    }

    private static Row row(ResultSet row) throws SQLException {
        var link = new Link(
                row.getInt("format"),
                row.getString("tenant"),
                row.getLong("sequence"),
                row.getString("caller"),
                row.getString("build"),
                Digests.hex(row.getBytes("previous_hash")),
                Digests.hex(row.getBytes("hash")),
                row.getBytes("input"),
                Compression.expand(row.getBytes("answer")).orElse(new byte[0]));
        var labelRows = new HashSet<>(
                Arrays.asList((String[]) row.getArray("label_rows").getArray()));
        return new Row(link, columns(row), Digests.hex(row.getBytes("fingerprint")), labelRows);
    }

    private static @Nullable RecordSummary columns(ResultSet row) throws SQLException {
        try {
            return Columns.summary(row);
        } catch (RuntimeException e) {
            return null;
        }
    }
}
