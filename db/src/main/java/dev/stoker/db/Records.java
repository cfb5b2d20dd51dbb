package dev.stoker.db;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Reads records. Every call names a tenant and sees no other's. */
public final class Records {
    private static final Pattern ID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
    private static final String RECOMMENDATIONS = "r.tenant = ? AND r.kind = 'recommendation' AND r.workload = ?";

    private final ConnectionPool pool;

    Records(ConnectionPool pool) {
        this.pool = pool;
    }

    /** Empty also if the id is malformed, or is that of another kind of record. */
    public Optional<StoredRecord> byId(String tenant, RecordKind kind, String id) {
        if (!ID.matcher(id).matches()) {
            return Optional.empty();
        }
        // IS TRUE hides the tenant from the planner, which on a small store might pick an index of the tenant.
        return one("r.id = ? AND (r.tenant = ?) IS TRUE", UUID.fromString(id), tenant)
                .filter(found -> found.summary().kind().equals(kind));
    }

    /** One version of a workload's recommendation. */
    public Optional<StoredRecord> version(String tenant, String workloadName, long version) {
        // Asking for an order leaves the planner only the index of versions, however stale its statistics.
        return one(
                        RECOMMENDATIONS + " AND r.version <= ? ORDER BY r.version DESC LIMIT 1",
                        tenant,
                        workloadName,
                        version)
                .filter(found -> found.summary().version() == version);
    }

    /** A workload's newest recommendation. */
    public Optional<StoredRecord> latest(String tenant, String workloadName) {
        return one(RECOMMENDATIONS + " ORDER BY r.version DESC LIMIT 1", tenant, workloadName);
    }

    /** A workload's recommendations, newest first. */
    public Page<RecordSummary> history(String tenant, String workloadName, PageRequest request) {
        long before = Cursor.VERSION
                .read(request)
                .map(parts -> Long.parseLong(parts.group(1)))
                .orElse(Long.MAX_VALUE);
        String sql = "SELECT " + Columns.SUMMARY + " FROM stoker.record r WHERE " + RECOMMENDATIONS
                + " AND r.version < ? ORDER BY r.version DESC LIMIT ?";
        return Cursor.VERSION.page(
                pool.query(PageRows.bounded(sql), PageRows::read, tenant, workloadName, before, request.limit() + 1L),
                request);
    }

    /** The latest recommendation of each workload, by name, if it has all these labels. */
    public Page<RecordSummary> workloads(String tenant, Map<String, String> labels, PageRequest request) {
        return workloads(tenant, "", labels, request);
    }

    /** The same, of the workloads whose name has this part, in any case. */
    public Page<RecordSummary> workloads(
            String tenant, String nameContains, Map<String, String> labels, PageRequest request) {
        return WorkloadQuery.run(pool, tenant, nameContains, labels, request);
    }

    /** Records of all kinds, newest first. */
    public Page<RecordSummary> search(String tenant, RecordSearch search, PageRequest request) {
        return SearchQuery.run(pool, tenant, search, request);
    }

    /**
     * What the first request with this idempotency key was answered, if there was one.
     *
     * @param digest gives {@link KeyedRequest#digest}, and is asked only if the key is known
     * @throws KeyReused if the first request was another
     */
    public Optional<Appended> firstAnswer(String tenant, String caller, String key, Supplier<String> digest) {
        String id = KeyUse.id(tenant, caller, key);
        KeyUse first =
                pool.use(connection -> KeyUse.find(connection, List.of(id))).get(id);
        if (first == null) {
            return Optional.empty();
        }
        if (!first.request().equals(digest.get())) {
            throw new KeyReused();
        }
        return Optional.of(new Appended(bySequence(tenant, first.sequence()), first.created(), true));
    }

    StoredRecord bySequence(String tenant, long sequence) {
        return one("r.tenant = ? AND r.sequence = ?", tenant, sequence).orElseThrow();
    }

    private Optional<StoredRecord> one(String condition, Object... parameters) {
        return pool
                .query(
                        "SELECT " + Columns.WHOLE + " FROM stoker.record r WHERE " + condition,
                        Columns::whole,
                        parameters)
                .stream()
                .findFirst();
    }
}
