package dev.stoker.db;

import java.sql.ResultSet;
import java.sql.SQLException;

/**
 * Bounds a list's rows by their bytes. Labels are the one large part of a summary: a record may have 400 kB of them,
 * and a page 1,000 records.
 */
final class PageRows {
    private static final int MOST_LABEL_BYTES = 1 << 20;

    /** @param found how many rows the query found, with those that were left out for their bytes */
    record Row(RecordSummary summary, long found) {}

    private PageRows() {}

    /**
     * The query of summaries, ending with the row whose labels reach the limit. The server knows a value's length
     * without reading it, and a window with no order keeps that of its input.
     */
    static String bounded(String query) {
        return """
                SELECT * FROM (
                    SELECT *, count(*) OVER () AS found,
                           sum(octet_length(labels)) OVER (ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS bytes_before
                    FROM (%s) listed) measured
                WHERE coalesce(bytes_before, 0) < %s
                """.formatted(query, MOST_LABEL_BYTES);
    }

    static Row read(ResultSet row) throws SQLException {
        return new Row(Columns.summary(row), row.getLong("found"));
    }
}
