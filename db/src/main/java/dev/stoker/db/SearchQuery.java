package dev.stoker.db;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds a search. Each filter has an index that ends in time and sequence, which is the order of the pages. */
final class SearchQuery {
    /** Subqueries rather than joins: the planner underestimates these joins, and would then read and sort every match. */
    private static final String FROM_LABEL =
            "stoker.record_label l, LATERAL (SELECT * FROM stoker.record WHERE tenant = l.tenant AND sequence = l.sequence LIMIT 1) r";

    private static final String HAS_LABELS =
            "(SELECT ?::bytea[] <@ array_agg(label) FROM stoker.record_label WHERE tenant = r.tenant AND sequence = r.sequence)";

    /** Times beyond these are beyond every record, and some are beyond PostgreSQL. */
    private static final Instant EARLIEST = Instant.EPOCH;

    private static final Instant LATEST = Instant.parse("9999-01-01T00:00:00Z");

    private final List<String> conditions = new ArrayList<>();
    private final List<Object> parameters = new ArrayList<>();

    private SearchQuery() {}

    static Page<RecordSummary> run(ConnectionPool pool, String tenant, RecordSearch search, PageRequest request) {
        List<byte[]> labels = Digests.labels(search.labels());
        // A workload is likely to have fewer records than a label.
        boolean labelLeads = !labels.isEmpty() && search.workloadName() == null;
        String lead = labelLeads ? "l" : "r";
        var query = new SearchQuery();
        query.where(lead + ".tenant = ?", tenant);
        query.where("l.label = ?", labelLeads ? labels.get(0) : null);
        query.where(HAS_LABELS, labels.isEmpty() ? null : labels.toArray(byte[][]::new));
        query.filter(search);
        query.bound(lead, search, request);
        query.parameters.add(request.limit() + 1L);
        String sql = "SELECT %s FROM %s WHERE %s ORDER BY %4$s.created_at DESC, %4$s.sequence DESC LIMIT ?"
                .formatted(
                        Columns.SUMMARY,
                        labelLeads ? FROM_LABEL : "stoker.record r",
                        String.join(" AND ", query.conditions),
                        lead);
        return Cursor.TIME.page(
                pool.search(PageRows.bounded(sql), PageRows::read, query.parameters.toArray()), request);
    }

    private void filter(RecordSearch search) {
        RecordKind kind = search.kind();

        where("r.workload = ?", search.workloadName());
        // No index finds a part of a name, so this tests the records that the other filters find.
        where("strpos(lower(r.workload), lower(? COLLATE \"C\")) > 0", search.nameContains());
        where("r.kind = ?", kind == null ? null : kind.id());
        where("r.caller = ?", search.caller());
        where("r.verdict = ?", search.verdict());
    }

    private void bound(String table, RecordSearch search, PageRequest request) {
        where(table + ".created_at >= ?", clamp(search.from()));
        where(table + ".created_at < ?", clamp(search.to()));
        Cursor.TIME.read(request).ifPresent(parts -> {
            where(
                    "(" + table + ".created_at, " + table + ".sequence) < (?, ?)",
                    clamp(Instant.ofEpochMilli(Long.parseLong(parts.group(1)))));
            parameters.add(Long.parseLong(parts.group(2)));
        });
    }

    private void where(String condition, @Nullable Object value) {
        if (value != null) {
            conditions.add(condition);
            parameters.add(value);
        }
    }

    private static @Nullable Instant clamp(@Nullable Instant time) {
        if (time == null) {
            return null;
        }
        return time.isBefore(EARLIEST) ? EARLIEST : Collections.min(List.of(time, LATEST));
    }
}
