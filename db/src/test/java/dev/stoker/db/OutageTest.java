package dev.stoker.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OutageTest {
    private final String tenant = TestServer.newName("tenant");

    @Test
    void aHungDatabaseIsUnavailableWithinFiveSecondsAndThenRecovers() throws IOException {
        try (var relay = new Relay(TestServer.SHARED);
                AuditStore store = AuditStore.open(relay.database())) {
            store.append(Drafts.of(tenant).nodes(1));
            relay.setHung(true);

            Stream<Runnable> calls = Stream.of(
                    () -> store.append(Drafts.of(tenant).nodes(2)),
                    () -> store.append(Drafts.of(tenant).nodes(3)),
                    () -> store.records().latest(tenant, "llama"),
                    () -> store.trail().verify(tenant, null));
            List<CompletableFuture<Void>> results = calls.map(
                            call -> CompletableFuture.runAsync(call, task -> new Thread(task).start())
                                    .orTimeout(5, TimeUnit.SECONDS))
                    .toList();
            assertThat(store.isWritable()).isFalse();
            results.forEach(result -> assertThatThrownBy(result::join).hasCauseInstanceOf(StoreUnavailable.class));

            // Until the writer has given up too: a draft that is already being written may still commit.
            await().during(Duration.ofSeconds(1)).until(() -> !store.isWritable());
            relay.setHung(false);
            await().atMost(Duration.ofSeconds(30)).until(store::isWritable);
            assertThat(store.append(Drafts.of(tenant).nodes(4))
                            .record()
                            .summary()
                            .version())
                    .isEqualTo(2);
        }
    }

    @Test
    void aReadOnlyDatabaseIsUnavailableUntilItTakesWritesAgain() {
        Database database = TestServer.newDatabase();
        TestServer.open(database).close();
        String alter = "ALTER DATABASE " + TestServer.text(database, "SELECT current_database()")
                + " SET default_transaction_read_only = ";
        TestServer.execute(TestServer.SHARED, alter + "on");

        try (var pool = new ConnectionPool(database);
                var appender = new Appender(pool, new Records(pool), null)) {
            assertThatThrownBy(() -> appender.append(Drafts.of(tenant).nodes(1), null))
                    .isInstanceOf(StoreUnavailable.class);

            TestServer.execute(TestServer.SHARED, alter + "off");
            await().ignoreException(StoreUnavailable.class)
                    .until(() ->
                            appender.append(Drafts.of(tenant).nodes(1), null).created());
        }
    }
}
