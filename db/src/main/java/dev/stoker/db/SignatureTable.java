package dev.stoker.db;

import dev.stoker.db.signing.HeadSignature;

/** The table of signatures. */
final class SignatureTable {
    /** Those of the record {@code r}, as the JSON of an export. */
    static final String OF_RECORD = """
            array_to_json(ARRAY(
                SELECT json_build_object('coversFrom', covers_from, 'written', written, 'signedAt', signed_at,
                                         'keyId', key_id, 'value', value)
                FROM stoker.signature s WHERE s.tenant = r.tenant AND s.sequence = r.sequence ORDER BY value))
            """;

    private SignatureTable() {}

    /** False also on the first release's schema, which a backup reads without migrating it. */
    static boolean exist(ConnectionPool pool) {
        return pool.query("SELECT to_regclass('stoker.signature') IS NOT NULL", row -> row.getBoolean(1))
                        .get(0)
                && !pool.query("SELECT FROM stoker.signature LIMIT 1", row -> true)
                        .isEmpty();
    }

    /** 0 if the tenant has no signature. */
    static long lastSigned(ConnectionPool pool, String tenant) {
        String sql = "SELECT coalesce(max(sequence), 0) FROM stoker.signature WHERE tenant = ?";
        return pool.query(sql, row -> row.getLong(1), tenant).get(0);
    }

    static void add(ConnectionPool pool, TenantHead head, HeadSignature signature) {
        pool.transaction(connection -> {
            var inserts = new Inserts();
            inserts.add(head, signature);
            inserts.flush(connection);
            return head;
        });
    }
}
