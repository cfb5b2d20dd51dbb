package dev.stoker.db;

import java.util.List;

/** The last record of a tenant's chain, or of its first part. */
record TenantHead(String tenant, long sequence, String hash) {
    /** One statement, so one moment. It steps through the index from tenant to tenant instead of reading every row. */
    private static final String ALL = """
            WITH RECURSIVE t (name) AS (
                SELECT min(tenant) FROM stoker.record
                UNION ALL
                SELECT (SELECT min(tenant) FROM stoker.record WHERE tenant > t.name) FROM t WHERE t.name IS NOT NULL)
            SELECT name, head.sequence, head.hash
            FROM t, LATERAL (SELECT sequence, hash FROM stoker.record WHERE tenant = name ORDER BY sequence DESC LIMIT 1) head
            """;

    static List<TenantHead> all(ConnectionPool pool) {
        return pool.query(ALL, row -> new TenantHead(row.getString(1), row.getLong(2), Digests.hex(row.getBytes(3))));
    }

    static TenantHead of(Link link) {
        return new TenantHead(link.tenant(), link.sequence(), link.hash());
    }
}
