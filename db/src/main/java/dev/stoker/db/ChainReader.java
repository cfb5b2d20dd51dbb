package dev.stoker.db;

import dev.stoker.db.signing.HeadSignature;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reads a chain in order, holding at most a megabyte and one record. Records never change, so this needs no snapshot,
 * and a slow consumer holds no connection.
 */
final class ChainReader {
    private static final int PAGE_RECORDS = 64;
    private static final int PAGE_BYTES = 1 << 20;

    /**
     * The server knows a value's length without reading it, so rows past the page's bytes cost little. A label row that
     * differs from its record shows as an empty digest.
     */
    private static final String SQL = "SELECT " + Columns.WHOLE + ", " + """
            r.format, r.tenant, r.fingerprint, %s AS signatures,
            ARRAY(SELECT CASE WHEN (l.kind, l.workload, l.created_at) = (r.kind, r.workload, r.created_at)
                              THEN encode(l.label, 'hex') ELSE '' END
                  FROM stoker.record_label l WHERE l.tenant = r.tenant AND l.sequence = r.sequence) AS label_rows
            FROM (SELECT *, sum(octet_length(input) + octet_length(answer) + octet_length(labels))
                            OVER (ORDER BY sequence ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS bytes_before
                  FROM stoker.record WHERE tenant = ? AND sequence BETWEEN ? AND ? ORDER BY sequence LIMIT ?) r
            WHERE coalesce(bytes_before, 0) < ? ORDER BY r.sequence
            """;

    private static final String WITH_SIGNATURES = SQL.replace("%s", SignatureTable.OF_RECORD);
    private static final String WITHOUT_SIGNATURES = SQL.replace("%s", "'[]'");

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
    static void read(
            ConnectionPool pool, String tenant, long lastSequence, boolean signatures, Predicate<Row> consumer) {
        String sql = signatures ? WITH_SIGNATURES : WITHOUT_SIGNATURES;
        long from = Long.MIN_VALUE;
        List<Supplier<Row>> page;
        do {
            page = pool.query(sql, ChainReader::row, tenant, from, lastSequence, PAGE_RECORDS, PAGE_BYTES);
            for (Supplier<Row> stored : page) {
                Row row = stored.get();
                if (!consumer.test(row) || row.link().sequence() == lastSequence) {
                    return;
                }
                from = row.link().sequence() + 1;
            }
        } while (!page.isEmpty());
    }

    /** An answer may be 255 times its stored size, so it stays compressed until its turn. */
    private static Supplier<Row> row(ResultSet row) throws SQLException {
        var stored = new Link(
                row.getInt("format"),
                row.getString("tenant"),
                row.getLong("sequence"),
                row.getString("caller"),
                row.getString("build"),
                Digests.hex(row.getBytes("previous_hash")),
                Digests.hex(row.getBytes("hash")),
                row.getBytes("input"),
                row.getBytes("answer"),
                List.of(Json.MAPPER.readValue(row.getString("signatures"), HeadSignature[].class)));
        var labelRows = new HashSet<>(
                Arrays.asList((String[]) row.getArray("label_rows").getArray()));
        RecordSummary columns = columns(row);
        String fingerprint = Digests.hex(row.getBytes("fingerprint"));
        return () -> new Row(
                stored.withAnswer(Compression.expand(stored.answer()).orElse(new byte[0])),
                columns,
                fingerprint,
                labelRows);
    }

    private static @Nullable RecordSummary columns(ResultSet row) throws SQLException {
        try {
            return Columns.summary(row);
        } catch (RuntimeException e) {
            return null;
        }
    }
}
