package dev.stoker.db;

import java.util.Map;

/** Lists workloads by stepping through an index from one name to the next, however many versions lie between. */
final class WorkloadQuery {
    /** PostgreSQL evaluates the recursion only as far as the LIMIT draws on it, and in its order. */
    private static final String SQL = """
            WITH RECURSIVE asked AS (SELECT ?::text AS tenant, ?::bytea[] AS labels),
            step (workload, is_start) AS (
                SELECT ?::text COLLATE "C", true
                UNION ALL
                SELECT (SELECT n.workload FROM %s n.tenant = asked.tenant AND n.kind = 'recommendation'
                        AND n.workload > step.workload ORDER BY n.workload LIMIT 1), false
                FROM step, asked WHERE step.workload IS NOT NULL)
            SELECT %s FROM step, LATERAL (
                SELECT latest.* FROM asked, LATERAL (
                    SELECT * FROM stoker.record
                    WHERE tenant = asked.tenant AND kind = 'recommendation' AND workload = step.workload
                    ORDER BY version DESC LIMIT 1) latest
                WHERE cardinality(asked.labels) = 0 OR asked.labels <@ ARRAY(
                    SELECT label FROM stoker.record_label WHERE tenant = asked.tenant AND sequence = latest.sequence)
                LIMIT 1) r
            WHERE NOT step.is_start AND strpos(lower(step.workload), lower(? COLLATE "C")) > 0
            LIMIT ?
            """;

    private static final String ALL = PageRows.bounded(SQL.formatted("stoker.record n WHERE", Columns.SUMMARY));

    /** Steps only through the workloads that have ever had the first label. */
    private static final String LABELLED = PageRows.bounded(
            SQL.formatted("stoker.record_label n WHERE n.label = asked.labels[1] AND", Columns.SUMMARY));

    private WorkloadQuery() {}

    static Page<RecordSummary> run(
            ConnectionPool pool, String tenant, String nameContains, Map<String, String> labels, PageRequest request) {
        String after =
                Cursor.WORKLOAD.read(request).map(parts -> parts.group(1)).orElse("");
        byte[][] digests = Digests.labels(labels).toArray(byte[][]::new);
        return Cursor.WORKLOAD.page(
                pool.query(
                        labels.isEmpty() ? ALL : LABELLED,
                        PageRows::read,
                        tenant,
                        digests,
                        after,
                        nameContains,
                        request.limit() + 1L),
                request);
    }
}
