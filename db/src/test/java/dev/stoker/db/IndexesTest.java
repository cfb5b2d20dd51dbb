package dev.stoker.db;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Counts the rows and index entries that a call reads, which must not grow with the store. */
class IndexesTest {
    private static final int RECORDS = Integer.getInteger("records", 10_000);
    private static final int PAGE = 10;

    /** More than the driver and the server take to switch to a cached plan. */
    private static final int REPEATS = 12;

    private static final Map<String, String> COMMON = Map.of("team", "red");
    private static final Map<String, String> RARE = Map.of("team", "blue");

    private static ConnectionPool pool;
    private static Records records;

    @BeforeAll
    static void fill() {
        Database database = newStore();
        fill(database, 1, RECORDS);
        TestServer.execute(database, "ANALYZE");
        pool = new ConnectionPool(database);
        records = new Records(pool);
    }

    private static Database newStore() {
        Database database = TestServer.newDatabase();
        TestServer.open(database).close();
        return database;
    }

    /**
     * Half the records are versions of one workload. Every fourth is a pre-flight. The oldest 40 have a rare caller,
     * verdict and label, which makes a scan from the newest as long as it can be.
     */
    private static void fill(Database database, int first, int last) {
        TestServer.execute(database, """
                INSERT INTO stoker.record
                SELECT 1, 'acme', n, CASE WHEN n <= 40 THEN 'rare' ELSE 'ana' END, '', sha256(''), sha256(''), '', '\\x0000000000',
                       lpad(to_hex(n), 32, '0')::uuid, CASE WHEN n %% 4 = 0 THEN 'preflight' ELSE 'recommendation' END,
                       CASE WHEN n %% 2 = 1 AND n > 40 THEN 'busy' ELSE 'w' || n END, n, to_timestamp(n), '%s',
                       CASE WHEN n %% 4 > 0 THEN NULL WHEN n <= 40 THEN 'fail' ELSE 'pass' END, '{}', sha256(n::text::bytea)
                FROM generate_series(%d, %d) n;
                INSERT INTO stoker.record_label
                SELECT tenant, sequence, decode(CASE WHEN sequence <= 40 THEN '%s' ELSE '%s' END, 'hex'), kind, workload, created_at
                FROM stoker.record ON CONFLICT DO NOTHING;
                -- Left to itself, the server may count these reads later, in the middle of a measurement.
                SELECT pg_stat_force_next_flush()
                """.formatted(
                        Drafts.RULE_SET,
                        first,
                        last,
                        Digests.hex(Digests.labels(RARE).get(0)),
                        Digests.hex(Digests.labels(COMMON).get(0))));
    }

    @AfterAll
    static void close() {
        pool.close();
    }

    static Stream<Named<Runnable>> calls() {
        Instant early = Instant.ofEpochSecond(100);
        return Stream.of(
                Named.of(
                        "by id",
                        () -> records.byId("acme", RecordKind.RECOMMENDATION, new UUID(0, 1).toString())
                                .orElseThrow()),
                Named.of("a version", () -> records.version("acme", "busy", 41).orElseThrow()),
                Named.of("the latest", () -> records.latest("acme", "w1").orElseThrow()),
                Named.of(
                        "the head",
                        () -> new Trail(pool, List.of()).head("acme").orElseThrow()),
                Named.of("a page of the chain", () -> ChainReader.read(pool, "acme", 10, true, row -> true)),
                Named.of("an append", () -> append(pool, RecordKind.RECOMMENDATION)),
                Named.of("a repeat", () -> append(pool, RecordKind.PREFLIGHT)),
                Named.of("history", twoPages(page -> records.history("acme", "busy", page))),
                Named.of("workloads", twoPages(page -> records.workloads("acme", Map.of(), page))),
                Named.of("workloads by a common label", twoPages(page -> records.workloads("acme", COMMON, page))),
                Named.of("workloads by a rare label", twoPages(page -> records.workloads("acme", RARE, page))),
                Named.of("everything", search(new RecordSearch(null, null, null, null, Map.of(), null, null))),
                Named.of("by workload", search(new RecordSearch("busy", null, null, null, Map.of(), null, early))),
                Named.of(
                        "by kind",
                        search(new RecordSearch(null, RecordKind.PREFLIGHT, null, null, Map.of(), null, null))),
                Named.of("by a common caller", search(new RecordSearch(null, null, "ana", null, Map.of(), null, null))),
                Named.of("by a rare caller", search(new RecordSearch(null, null, "rare", null, Map.of(), null, null))),
                Named.of("by verdict", search(new RecordSearch(null, null, null, "fail", Map.of(), null, null))),
                Named.of("by time", search(new RecordSearch(null, null, null, null, Map.of(), Instant.EPOCH, early))),
                Named.of("by a common label", search(new RecordSearch(null, null, null, null, COMMON, null, null))),
                Named.of("by a rare label", search(new RecordSearch(null, null, null, null, RARE, null, null))),
                Named.of(
                        "by label, long ago",
                        search(new RecordSearch(
                                null, null, null, null, COMMON, null, Instant.ofEpochSecond(RECORDS / 2)))),
                Named.of(
                        "by label and workload",
                        search(new RecordSearch(
                                "busy", null, null, null, COMMON, null, Instant.ofEpochSecond(RECORDS / 2)))),
                Named.of("by label and caller", search(new RecordSearch(null, null, "rare", null, RARE, null, null))));
    }

    @ParameterizedTest
    @MethodSource("calls")
    void aCallReadsAboutWhatItReturns(Runnable call) {
        assertThat(entriesPerCall(pool, call)).isBetween(1L, 30L * PAGE);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 20})
    void plansMadeForASmallStoreStillHoldAfterABurst(int small) {
        Database database = newStore();
        fill(database, 1, small);
        TestServer.execute(database, "ANALYZE");
        try (var young = new ConnectionPool(database)) {
            Runnable call = () -> {
                append(young, RecordKind.PREFLIGHT);
                new Records(young).latest("acme", "busy");
                new Records(young).version("acme", "busy", 1001);
                new Records(young).workloads("acme", COMMON, new PageRequest(1, null));
                new Records(young)
                        .search(
                                "acme",
                                new RecordSearch(null, null, null, null, COMMON, null, null),
                                new PageRequest(1, null));
                new Records(young).byId("acme", RecordKind.PREFLIGHT, new UUID(0, 4).toString());
            };
            entriesPerCall(young, call);
            fill(database, 100, 2000);

            assertThat(entriesPerCall(young, call)).isBetween(1L, 50L);
        }
    }

    private static long entriesPerCall(ConnectionPool pool, Runnable call) {
        long before = entriesRead(pool);
        for (int i = 0; i < REPEATS; i++) {
            call.run();
        }
        return (entriesRead(pool) - before) / REPEATS;
    }

    private static void append(ConnectionPool pool, RecordKind kind) {
        var request =
                Batch.Request.of(Drafts.of("acme").kind(kind).workload("busy").nodes(1), null);
        assertThat(pool.<List<Batch.Outcome>>transaction(
                        connection -> Batch.write(connection, "acme", List.of(request), null)))
                .noneMatch(Batch.Refused.class::isInstance);
    }

    private static Runnable search(RecordSearch search) {
        return twoPages(page -> records.search("acme", search, page));
    }

    private static Runnable twoPages(Function<PageRequest, Page<RecordSummary>> list) {
        return () -> {
            Page<RecordSummary> first = list.apply(new PageRequest(PAGE, null));
            assertThat(first.items()).hasSize(PAGE);
            list.apply(new PageRequest(PAGE, first.next()));
        };
    }

    /** The pool gives a thread the connection that it had last, whose counts this flushes. */
    private static long entriesRead(ConnectionPool pool) {
        pool.query("SELECT pg_stat_force_next_flush()", row -> true);
        String sql =
                "SELECT (SELECT sum(seq_tup_read) FROM pg_stat_user_tables) + (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes)";
        return pool.query(sql, row -> row.getLong(1)).get(0);
    }
}
