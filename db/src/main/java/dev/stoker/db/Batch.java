package dev.stoker.db;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Extends one tenant's chain by several drafts in one transaction: one round trip to lock and read, one to insert, and
 * more only for idempotency keys and a signature.
 */
final class Batch {
    private static final String LOCK_AND_READ_HEADS = Locks.ONE_CHAIN + ";" + """
            SELECT date_trunc('milliseconds', clock_timestamp()) AS now, head.sequence, head.hash, signed.last_signed
            FROM (SELECT coalesce(max(sequence), 0) AS last_signed FROM stoker.signature WHERE tenant = ?) signed
            LEFT JOIN (SELECT sequence, hash FROM stoker.record WHERE tenant = ? ORDER BY sequence DESC LIMIT 1) head ON true;

            SELECT latest.version, latest.sequence, latest.fingerprint,
                   (SELECT sequence FROM stoker.record r
                    WHERE d.kind <> 'recommendation' AND r.kind <> 'recommendation' AND r.fingerprint = d.fingerprint) AS earlier
            FROM unnest(?::text[], ?::text[], ?::bytea[]) WITH ORDINALITY d (kind, workload, fingerprint, position)
            LEFT JOIN LATERAL (SELECT version, sequence, fingerprint FROM stoker.record r
                               WHERE r.tenant = ? AND r.kind = d.kind AND r.workload = d.workload
                               ORDER BY version DESC LIMIT 1) latest ON true
            ORDER BY d.position
            """;

    /** A draft with its fingerprint, which is worked out before it queues. */
    @SuppressWarnings("ArrayRecordComponent") // Requests are never compared.
    record Request(
            Draft draft, byte[] fingerprint, @Nullable KeyedRequest keyed) {
        static Request of(Draft draft, @Nullable KeyedRequest keyed) {
            return new Request(
                    draft,
                    Digests.fingerprint(
                            draft.tenant(), draft.kind(), draft.workloadName(), draft.ruleSet(), draft.input()),
                    keyed);
        }

        Optional<String> keyId() {
            return Optional.ofNullable(keyed).map(request -> KeyUse.id(draft.tenant(), draft.caller(), request.key()));
        }
    }

    /** What became of a draft. */
    sealed interface Outcome {}

    record Created(StoredRecord record) implements Outcome {}

    record Repeated(long sequence) implements Outcome {}

    record Retried(KeyUse first) implements Outcome {}

    record Refused(RuntimeException reason) implements Outcome {}

    /** The records that share one run of version numbers. */
    private record Series(RecordKind kind, String workloadName) {
        static Series of(Draft draft) {
            return new Series(draft.kind(), draft.workloadName());
        }
    }

    private record Latest(int version, long sequence, String fingerprint) {}

    private final Map<Series, Latest> latestOfSeries = new HashMap<>();
    private final Map<String, Long> sequenceByFingerprint = new HashMap<>();
    private final Inserts inserts = new Inserts();
    private final Map<String, KeyUse> usedKeys = new HashMap<>();
    private final Map<String, KeyUse> newKeys = new HashMap<>();
    private final Instant now;
    private final long lastSigned;
    private long headSequence;
    private String headHash;

    private Batch(ResultSet head) throws SQLException {
        byte[] hash = head.getBytes("hash");
        now = Sql.instant(head, "now");
        lastSigned = head.getLong("last_signed");
        headSequence = head.getLong("sequence");
        headHash = hash == null ? Link.NO_HASH : Digests.hex(hash);
    }

    /** The outcomes, in the order of the requests. They hold once the transaction commits. */
    static List<Outcome> write(Connection connection, String tenant, List<Request> requests, @Nullable Signer signer)
            throws SQLException {
        Batch batch = lock(connection, tenant, requests);
        batch.usedKeys.putAll(KeyUse.find(
                connection,
                requests.stream().flatMap(request -> request.keyId().stream()).toList()));
        List<Outcome> outcomes = new ArrayList<>();
        for (Request request : requests) {
            outcomes.add(batch.answer(request));
            batch.inserts.flushIfFull(connection);
        }
        long written = outcomes.stream().filter(Created.class::isInstance).count();
        if (signer != null && written > 0) {
            var head = new TenantHead(tenant, batch.headSequence, batch.headHash);
            batch.inserts.add(head, signer.sign(head, written, batch.lastSigned));
        }
        batch.inserts.flush(connection);
        KeyUse.insert(connection, batch.newKeys);
        return outcomes;
    }

    private static Batch lock(Connection connection, String tenant, List<Request> requests) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(LOCK_AND_READ_HEADS)) {
            Sql.bind(
                    statement,
                    tenant.hashCode(),
                    tenant,
                    tenant,
                    requests.stream()
                            .map(request -> request.draft().kind().id())
                            .toArray(String[]::new),
                    requests.stream()
                            .map(request -> request.draft().workloadName())
                            .toArray(String[]::new),
                    requests.stream().map(Request::fingerprint).toArray(byte[][]::new),
                    tenant);
            statement.execute();
            statement.getMoreResults();
            Batch batch = Sql.rows(statement.getResultSet(), Batch::new).get(0);
            statement.getMoreResults();
            try (ResultSet rows = statement.getResultSet()) {
                for (int i = 0; rows.next(); i++) {
                    batch.readEarlierRecords(requests.get(i), rows);
                }
            }
            return batch;
        }
    }

    private void readEarlierRecords(Request request, ResultSet row) throws SQLException {
        byte[] fingerprint = row.getBytes("fingerprint");
        if (fingerprint != null) {
            latestOfSeries.put(
                    Series.of(request.draft()),
                    new Latest(row.getInt("version"), row.getLong("sequence"), Digests.hex(fingerprint)));
        }
        long earlier = row.getLong("earlier");
        if (!row.wasNull()) {
            sequenceByFingerprint.put(Digests.hex(request.fingerprint()), earlier);
        }
    }

    /** A key is looked up under the lock, since its first request may have been under way on another replica. */
    private Outcome answer(Request request) {
        KeyedRequest keyed = request.keyed();
        if (keyed == null) {
            return createOrRepeat(request);
        }
        String keyId = request.keyId().orElseThrow();
        KeyUse first = usedKeys.getOrDefault(keyId, newKeys.get(keyId));
        if (first != null) {
            return first.request().equals(keyed.digest()) ? new Retried(first) : new Refused(new KeyReused());
        }
        Outcome outcome = createOrRepeat(request);
        if (outcome instanceof Created) {
            newKeys.put(keyId, new KeyUse(keyed.digest(), headSequence, true));
        } else if (outcome instanceof Repeated repeated) {
            newKeys.put(keyId, new KeyUse(keyed.digest(), repeated.sequence(), false));
        }
        return outcome;
    }

    private Outcome createOrRepeat(Request request) {
        String fingerprint = Digests.hex(request.fingerprint());
        Latest latest = latestOfSeries.get(Series.of(request.draft()));
        if (latest != null && latest.fingerprint().equals(fingerprint)) {
            return new Repeated(latest.sequence());
        }
        // Going back to an earlier spec is a new recommendation, but the same pre-flight or quote.
        Long earlier = sequenceByFingerprint.get(fingerprint);
        if (earlier != null && !request.draft().kind().equals(RecordKind.RECOMMENDATION)) {
            return new Repeated(earlier);
        }
        try {
            return create(request.draft(), latest == null ? 1 : latest.version() + 1, fingerprint);
        } catch (RuntimeException e) {
            return new Refused(e);
        }
    }

    private Created create(Draft draft, int version, String fingerprint) {
        var stamp = new Stamp(newId(), version, now, headHash);
        byte[] answer = draft.answer().apply(stamp);
        RecordFields fields = RecordFields.expect(answer, draft, stamp);
        Link link = Link.hashed(draft, headSequence + 1, headHash, answer, fields.hashOffset());
        RecordSummary summary = fields.summarize(link);
        inserts.add(link, summary);
        headSequence = link.sequence();
        headHash = link.hash();
        latestOfSeries.put(Series.of(draft), new Latest(version, headSequence, fingerprint));
        sequenceByFingerprint.put(fingerprint, headSequence);
        return new Created(new StoredRecord(summary, draft.input(), answer));
    }

    /** A version 7 UUID (RFC 9562). It starts with the time, so inserts touch only the end of its index. */
    private UUID newId() {
        UUID random = UUID.randomUUID();
        return new UUID(
                (now.toEpochMilli() << 16) | 0x7000 | (random.getMostSignificantBits() & 0xfff),
                random.getLeastSignificantBits());
    }
}
