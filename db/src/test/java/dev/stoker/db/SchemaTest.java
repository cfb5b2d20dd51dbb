package dev.stoker.db;

import static dev.stoker.db.TestServer.SHARED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.assertj.core.util.Throwables;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.ds.PGSimpleDataSource;

class SchemaTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE stoker.record SET caller = 'eve'",
                "DELETE FROM stoker.record",
                "TRUNCATE stoker.record",
                "UPDATE stoker.record_label SET kind = 'quote'",
                "DELETE FROM stoker.record_label",
                "TRUNCATE stoker.record_label",
                "UPDATE stoker.rule_set SET sources = ''",
                "DELETE FROM stoker.rule_set",
                "TRUNCATE stoker.rule_set CASCADE",
                "DELETE FROM stoker.signature",
                "SET session_replication_role = replica; DELETE FROM stoker.record",
                "INSERT INTO stoker.rule_set SELECT * FROM stoker.rule_set ON CONFLICT (digest) DO UPDATE SET sources = ''"
            })
    void evenASuperuserCannotSimplyChangeARow(String statement) {
        assertThatThrownBy(() -> TestServer.execute(SHARED, statement)).hasMessageContaining("is append-only");
    }

    @Test
    void theServiceRunsUnderARoleThatCanOnlyReadAndInsert() {
        Database owner = TestServer.newDatabase();
        Database service = TestServer.asNewRole(owner);
        assertThatThrownBy(() -> AuditStore.open(service))
                .isInstanceOf(UnusableDatabase.class)
                .hasMessageContaining("may not create the schema");
        AuditStore.open(service, owner).close();

        // Once migrated, it needs the owner's credentials no more.
        try (AuditStore store = TestServer.open(service)) {
            store.append(Drafts.of("acme").labels(Map.of("team", "red")).nodes(1));
            assertThat(store.trail().verify("acme", null).records()).isEqualTo(1);
        }
        assertThatThrownBy(() -> TestServer.execute(service, "DELETE FROM stoker.record"))
                .hasMessageContaining("permission denied");
        assertThatThrownBy(() -> TestServer.execute(service, "ALTER TABLE stoker.record DISABLE TRIGGER append_only"))
                .hasMessageContaining("must be owner");
    }

    @Test
    void replicasMayMigrateAnEmptyDatabaseTogether() {
        Database owner = TestServer.newDatabase();
        Database service = TestServer.asNewRole(owner);
        List<CompletableFuture<AuditStore>> replicas = IntStream.range(0, 3)
                .mapToObj(i -> CompletableFuture.supplyAsync(
                        () -> AuditStore.open(service, owner), task -> new Thread(task).start()))
                .toList();

        for (CompletableFuture<AuditStore> replica : replicas) {
            try (AuditStore store = replica.join()) {
                assertThat(store.trail().head("acme")).isEmpty();
            }
        }
    }

    @Test
    void aReleaseStillStartsOnTheSchemaOfItsSuccessor() {
        Database database = TestServer.newDatabase();
        AuditStore.open(database).close();
        TestServer.execute(database, """
                INSERT INTO stoker.flyway_schema_history
                VALUES (999, '999', 'later', 'SQL', 'V999__later.sql', 1, 'stoker', now(), 1, true)
                """);

        try (AuditStore store = TestServer.open(database)) {
            assertThat(store.append(Drafts.of("acme").nodes(1)).created()).isTrue();
        }
    }

    @Test
    void openingWithoutMigratingCreatesNothing() {
        Database database = TestServer.newDatabase();

        assertThatThrownBy(() -> AuditStore.openWithoutMigrating(database))
                .isInstanceOf(UnusableDatabase.class)
                .hasMessageContaining("Could not read Stoker's records");
        assertThat(TestServer.text(database, "SELECT to_regnamespace('stoker')"))
                .isNull();
    }

    @Test
    void anUnfitServerIsRefusedWithItsReason() {
        Schema.requireSupported(15, "UTF8");
        assertThatThrownBy(() -> Schema.requireSupported(14, "UTF8"))
                .hasMessage("Stoker needs PostgreSQL 15 or newer, but the server is version 14.");
        assertThatThrownBy(() -> AuditStore.open(TestServer.newDatabase("ENCODING 'LATIN1' TEMPLATE template0")))
                .isInstanceOf(UnusableDatabase.class)
                .hasMessageContaining("LATIN1");
    }

    @Test
    void aRefusalDoesNotRepeatThePassword() {
        for (String url :
                List.of(SHARED.url() + "?user=stoker&password=canary", "postgres://stoker:canary@127.0.0.1/stoker")) {
            assertThatThrownBy(() -> AuditStore.open(new Database(url, null, null)))
                    .isInstanceOf(UnusableDatabase.class)
                    .satisfies(refusal ->
                            assertThat(Throwables.getStackTrace(refusal)).doesNotContain("canary"));
        }
    }

    @Test
    void commitsAreDurableWhateverTheDatabasesDefault() {
        Database database = TestServer.newDatabase();
        TestServer.execute(
                database,
                "ALTER DATABASE " + TestServer.text(database, "SELECT current_database()")
                        + " SET synchronous_commit = off");

        try (var pool = new ConnectionPool(database)) {
            assertThat(TestServer.text(database, "SHOW synchronous_commit")).isEqualTo("off");
            assertThat(pool.query("SHOW synchronous_commit", row -> row.getString(1)))
                    .containsExactly("on");
        }
    }

    @Test
    void aFirstStartThatNeedsTheOwnerSaysSo() {
        Database owner = TestServer.newDatabase();
        Database service = TestServer.asNewRole(owner);
        Schema.flyway(owner).target("1").load().migrate();
        TestServer.execute(
                owner, "GRANT USAGE ON SCHEMA stoker TO PUBLIC; GRANT SELECT ON ALL TABLES IN SCHEMA stoker TO PUBLIC");

        assertThatThrownBy(() -> AuditStore.open(service))
                .isInstanceOf(UnusableDatabase.class)
                .hasMessageContaining("SPRING_FLYWAY_USER");
    }

    @Test
    void aPoolerThatSharesOneSessionIsRefused() throws SQLException {
        try (Connection session = SHARED.dataSource().getConnection()) {
            var pooler = new PGSimpleDataSource() {
                @Override
                public Connection getConnection() {
                    return session;
                }
            };

            assertThatThrownBy(() -> Schema.requireOwnSession(session, pooler))
                    .isInstanceOf(UnusableDatabase.class)
                    .hasMessageContaining("pool_mode = session");
        }
    }
}
