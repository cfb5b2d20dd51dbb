package dev.stoker.db;

import static dev.stoker.db.TestServer.STORE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordsTest {
    private static final Map<String, String> RED = Map.of("team", "red");
    private static final Map<String, String> RED_PROD = Map.of("team", "red", "env", "prod");
    private static final RecordSearch ANY = new RecordSearch(null, null, null, null, Map.of(), null, null);
    private static final PageRequest FIRST = new PageRequest(50, null);

    private final String tenant = TestServer.newName("tenant");
    private final Records records = STORE.records();

    @Test
    void aRecordComesBackByteForByte() {
        StoredRecord first =
                STORE.append(Drafts.of(tenant).labels(RED).nodes(1)).record();
        StoredRecord second = STORE.append(Drafts.of(tenant).nodes(2)).record();

        assertThat(records.byId(
                        tenant, RecordKind.RECOMMENDATION, first.summary().id().toString()))
                .get()
                .usingRecursiveComparison()
                .isEqualTo(first);
        assertThat(records.version(tenant, "llama", 1).orElseThrow().answer()).isEqualTo(first.answer());
        assertThat(records.latest(tenant, "llama").orElseThrow().answer()).isEqualTo(second.answer());
        assertThat(records.version(tenant, "llama", 3)).isEmpty();
        assertThat(STORE.trail().head(tenant)).contains(second.summary());
    }

    @Test
    void anotherTenantSeesNothing() {
        String id = append(Drafts.of(tenant).labels(RED).nodes(1)).id().toString();
        String other = TestServer.newName("tenant");

        assertThat(records.byId(other, RecordKind.RECOMMENDATION, id)).isEmpty();
        assertThat(records.latest(other, "llama")).isEmpty();
        assertThat(records.version(other, "llama", 1)).isEmpty();
        assertThat(records.history(other, "llama", FIRST).items()).isEmpty();
        assertThat(records.workloads(other, Map.of(), FIRST).items()).isEmpty();
        assertThat(records.workloads(other, RED, FIRST).items()).isEmpty();
        assertThat(records.search(other, ANY, FIRST).items()).isEmpty();
        assertThat(STORE.trail().head(other)).isEmpty();
    }

    @Test
    void aPreflightIsNoRecommendation() {
        String id = append(
                        Drafts.of(tenant).kind(RecordKind.PREFLIGHT).labels(RED).nodes(1))
                .id()
                .toString();

        assertThat(records.byId(tenant, RecordKind.PREFLIGHT, id)).isPresent();
        assertThat(records.byId(tenant, RecordKind.RECOMMENDATION, id)).isEmpty();
        assertThat(records.latest(tenant, "llama")).isEmpty();
        assertThat(records.workloads(tenant, Map.of(), FIRST).items()).isEmpty();
        assertThat(records.workloads(tenant, RED, FIRST).items()).isEmpty();
    }

    @Test
    void historyPagesNewestFirst() {
        IntStream.rangeClosed(1, 6).forEach(nodes -> append(Drafts.of(tenant).nodes(nodes)));

        assertThat(pages(request -> records.history(tenant, "llama", request), RecordSummary::version))
                .containsExactly(List.of(6, 5), List.of(4, 3), List.of(2, 1));
    }

    @Test
    void workloadsAreListedByTheLabelsOfTheirLatestVersion() {
        append(Drafts.of(tenant).workload("d").labels(RED_PROD).nodes(1));
        append(Drafts.of(tenant).workload("a").labels(RED).nodes(1));
        append(Drafts.of(tenant).workload("a").labels(RED_PROD).nodes(2));
        append(Drafts.of(tenant).workload("b").labels(RED).nodes(1));
        append(Drafts.of(tenant).workload("b").labels(Map.of("team", "blue")).nodes(2));
        append(Drafts.of(tenant).workload("c").labels(RED).nodes(1));
        append(Drafts.of(tenant).workload("Z").nodes(1));

        assertThat(workloads(Map.of())).containsExactly(List.of("Z1", "a2"), List.of("b2", "c1"), List.of("d1"));
        assertThat(workloads(RED)).containsExactly(List.of("a2", "c1"), List.of("d1"));
        assertThat(workloads(RED_PROD)).containsExactly(List.of("a2", "d1"));
    }

    @Test
    void searchCombinesItsFilters() {
        append(Drafts.of(tenant).labels(RED).nodes(1));
        append(Drafts.of(tenant)
                .kind(RecordKind.PREFLIGHT)
                .verdict("fail")
                .labels(RED_PROD)
                .caller("ci")
                .nodes(1));
        append(Drafts.of(tenant)
                .kind(RecordKind.PREFLIGHT)
                .verdict("pass")
                .labels(RED_PROD)
                .nodes(2));
        append(Drafts.of(tenant)
                .kind(RecordKind.QUOTE)
                .workload("rag")
                .caller("ci")
                .nodes(1));

        assertThat(search(ANY)).containsExactly(4L, 3L, 2L, 1L);
        assertThat(search(new RecordSearch("rag", null, null, null, Map.of(), null, null)))
                .containsExactly(4L);
        assertThat(search(new RecordSearch(null, RecordKind.PREFLIGHT, null, null, Map.of(), null, null)))
                .containsExactly(3L, 2L);
        assertThat(search(new RecordSearch(null, null, "ci", null, Map.of(), null, null)))
                .containsExactly(4L, 2L);
        assertThat(search(new RecordSearch(null, null, null, "pass", Map.of(), null, null)))
                .containsExactly(3L);
        assertThat(search(new RecordSearch(null, null, null, null, RED, null, null)))
                .containsExactly(3L, 2L, 1L);
        assertThat(search(new RecordSearch(null, null, null, null, RED_PROD, null, null)))
                .containsExactly(3L, 2L);
        assertThat(search(new RecordSearch("llama", null, "ci", null, RED, null, null)))
                .containsExactly(2L);
    }

    @Test
    void aPageEndsWithTheRecordWhoseLabelsReachAMegabyte() {
        Map<String, String> large = Map.of("team", "red", "note", "🔥".repeat(100_000));
        int nodes = 0;
        for (String name : List.of("a", "b", "c", "d", "e", "e", "e", "e")) {
            append(Drafts.of(tenant).workload(name).labels(large).nodes(++nodes));
        }

        assertThat(pages(50, request -> records.history(tenant, "e", request), RecordSummary::version))
                .containsExactly(List.of(4, 3, 2), List.of(1));
        for (Map<String, String> labels : List.of(RED, Map.<String, String>of())) {
            var search = new RecordSearch(null, null, null, null, labels, null, null);
            assertThat(pages(50, request -> records.search(tenant, search, request), RecordSummary::sequence))
                    .containsExactly(List.of(8L, 7L, 6L), List.of(5L, 4L, 3L), List.of(2L, 1L));
            assertThat(pages(50, request -> records.workloads(tenant, labels, request), RecordSummary::workloadName))
                    .containsExactly(List.of("a", "b", "c"), List.of("d", "e"));
        }
    }

    @Test
    void aTimeRangeHoldsItsStartAndNotItsEnd() {
        Instant time = append(Drafts.of(tenant).labels(RED).nodes(1)).createdAt();

        for (Map<String, String> labels : List.of(RED, Map.<String, String>of())) {
            assertThat(search(new RecordSearch(null, null, null, null, labels, time, time.plusMillis(1))))
                    .containsExactly(1L);
            assertThat(search(new RecordSearch(null, null, null, null, labels, null, time)))
                    .isEmpty();
            assertThat(search(new RecordSearch(null, null, null, null, labels, time.plusMillis(1), null)))
                    .isEmpty();
            assertThat(search(new RecordSearch(null, null, null, null, labels, Instant.MIN, Instant.MAX)))
                    .containsExactly(1L);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Zoë's 研究 <b>'; --", "{\"a\",NULL}\\", "nul\0", "half \ud83d", "🔥", ""})
    void anyTextIsALabel(String text) {
        Map<String, String> labels = Map.of("ключ".repeat(20_000), text.repeat(1000));
        append(Drafts.of(tenant).labels(labels).nodes(1));

        assertThat(records.workloads(tenant, labels, FIRST).items())
                .extracting(RecordSummary::labels)
                .containsExactly(labels);
        assertThat(STORE.trail().verify(tenant, null).damage()).isNull();
    }

    @Test
    void termsThatNoRecordCanHoldMatchNothing() {
        append(Drafts.of(tenant).nodes(1));

        assertThat(records.latest(tenant, "llama\0")).isEmpty();
        assertThat(records.byId(tenant, RecordKind.RECOMMENDATION, "1-1-1-1-x")).isEmpty();
        assertThat(search(new RecordSearch(null, null, "\0", null, Map.of(), null, null)))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "!", "a", "bm9uc2Vuc2U", "dy8v/w=="})
    void aMadeUpCursorIsRefused(String cursor) {
        var request = new PageRequest(1, cursor);

        assertThatThrownBy(() -> records.history(tenant, "llama", request)).isInstanceOf(InvalidCursor.class);
        assertThatThrownBy(() -> records.workloads(tenant, Map.of(), request)).isInstanceOf(InvalidCursor.class);
        assertThatThrownBy(() -> records.search(tenant, ANY, request)).isInstanceOf(InvalidCursor.class);
    }

    @Test
    void aCursorFitsOnlyItsOwnList() {
        append(Drafts.of(tenant).nodes(1));
        append(Drafts.of(tenant).nodes(2));
        String cursor =
                records.history(tenant, "llama", new PageRequest(1, null)).next();

        assertThat(cursor).matches("[A-Za-z0-9_-]+");
        assertThatThrownBy(() -> records.search(tenant, ANY, new PageRequest(1, cursor)))
                .isInstanceOf(InvalidCursor.class);
    }

    private static RecordSummary append(Draft draft) {
        return STORE.append(draft).record().summary();
    }

    private List<List<String>> workloads(Map<String, String> labels) {
        return pages(
                request -> records.workloads(tenant, labels, request), item -> item.workloadName() + item.version());
    }

    private List<Long> search(RecordSearch search) {
        return pages(request -> records.search(tenant, search, request), RecordSummary::sequence).stream()
                .flatMap(List::stream)
                .toList();
    }

    private static <T> List<List<T>> pages(
            Function<PageRequest, Page<RecordSummary>> list, Function<RecordSummary, T> view) {
        return pages(2, list, view);
    }

    private static <T> List<List<T>> pages(
            int limit, Function<PageRequest, Page<RecordSummary>> list, Function<RecordSummary, T> view) {
        List<List<T>> pages = new ArrayList<>();
        String cursor = null;
        do {
            Page<RecordSummary> page = list.apply(new PageRequest(limit, cursor));
            pages.add(page.items().stream().map(view).toList());
            cursor = page.next();
        } while (cursor != null);
        return pages;
    }
}
