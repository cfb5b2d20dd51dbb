package dev.stoker.db;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds a search. Each filter has an index that ends in time and sequence, which is the order of the pages. */
final class SearchQuery {
    /** Times beyond these are beyond every record, and some are beyond PostgreSQL. */
    private static final Instant EARLIEST = Instant.EPOCH;

    private static final Instant LATEST = Instant.parse("9999-01-01T00:00:00Z");

    private final List<String> conditions = new ArrayList<>();
    private final List<Object> parameters = new ArrayList<>();

    private SearchQuery() {}

    static Page<RecordSummary> run(Pool pool, String tenant, Search search, PageRequest request) {
        var query = new SearchQuery();
        query.filter(tenant, search);
        List<byte[]> labels = Digests.labels(search.labels());
        var tables = new StringBuilder("stoker.record r");
        for (int i = 0; i < labels.size(); i++) {
            tables.append(" JOIN stoker.record_label l").append(i).append(" USING (tenant, created_at, sequence)");
            query.where("l" + i + ".label = ?", labels.get(i));
        }
        // A bound on one table does not reach the others, so it goes on the one whose index will lead.
        query.bound(labels.isEmpty() || search.workloadName() != null ? "r" : "l0", search, request);
        query.parameters.add(request.limit() + 1L);
        String sql = "SELECT " + Columns.SUMMARY + " FROM " + tables + " WHERE "
                + String.join(" AND ", query.conditions) + " ORDER BY r.created_at DESC, r.sequence DESC LIMIT ?";
        return Cursor.TIME.page(pool.search(sql, Columns::summary, query.parameters.toArray()), request);
    }

    private void filter(String tenant, Search search) {
        RecordKind kind = search.kind();
        where("r.tenant = ?", tenant);
        where("r.workload = ?", search.workloadName());
        where("r.kind = ?", kind == null ? null : kind.id());
        where("r.caller = ?", search.caller());
        where("r.verdict = ?", search.verdict());
    }

    private void bound(String table, Search search, PageRequest request) {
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
