package dev.stoker.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.stoker.db.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Readiness means that a record can be stored. */
class WritableTest {
    @Test
    void ofTwoHostsThePrimaryIsTakenAndAStandbyIsNeverWritable(@TempDir Path folder) throws IOException {
        Database primary = TestServer.newDatabase();
        String name = TestServer.text(primary, "SELECT current_database()");
        try (EmbeddedPostgres standby = standbyLike(primary, name, folder)) {
            var alone = new Database(
                    standby.database().url().replace("/postgres", "/" + name), primary.username(), primary.password());
            try (AuditStore both = TestServer.open(withHostFirst(hostOf(alone), primary));
                    AuditStore onStandby = AuditStore.openWithoutMigrating(withHostFirst(hostOf(alone), alone))) {
                assertThat(both.isWritable()).isTrue();
                assertThat(both.append(Drafts.of("acme").nodes(1)).created()).isTrue();
                assertThat(onStandby.isWritable()).isFalse();
                assertThat(onStandby
                                .backups()
                                .write(OutputStream.nullOutputStream())
                                .ruleSets())
                        .isEqualTo(1);

                TestServer.execute(alone, "SELECT pg_promote()");
                await().atMost(Duration.ofSeconds(30)).until(onStandby::isWritable);
            }
        }
    }

    @Test
    void aRoleThatMayNotInsertIsNotWritable() {
        Database owner = TestServer.newDatabase();
        Database service = TestServer.asNewRole(owner);
        try (AuditStore store = AuditStore.open(service, owner)) {
            assertThat(store.isWritable()).isTrue();
            TestServer.execute(owner, "REVOKE INSERT ON stoker.record FROM \"" + service.username() + '"');
            assertThat(store.isWritable()).isFalse();
        }
    }

    @Test
    void aDiskThatWasFoundFullIsNotWritableUntilItHasRoom() {
        Database database = TestServer.newDatabase();
        try (AuditStore store = TestServer.open(database)) {
            TestServer.execute(database, """
                    CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
                    CREATE TRIGGER no_room BEFORE INSERT ON stoker.record FOR EACH ROW EXECUTE FUNCTION no_room();
                    CREATE TRIGGER no_room BEFORE INSERT ON stoker.rule_set FOR EACH ROW EXECUTE FUNCTION no_room()
                    """);
            assertThatThrownBy(() -> store.append(Drafts.of("acme").nodes(1))).isInstanceOf(StoreUnavailable.class);
            assertThat(List.of(store.isWritable(), store.isWritable())).containsOnly(false);

            TestServer.execute(database, "DROP FUNCTION no_room CASCADE");

            assertThat(store.isWritable()).isTrue();
            assertThat(TestServer.text(database, "SELECT count(*) FROM stoker.rule_set"))
                    .isEqualTo("1");
        }
    }

    @Test
    void whileACommitWaitsForASynchronousStandbyNoReplicaIsWritable() {
        Database owner = TestServer.newDatabase();
        Database service = TestServer.asNewRole(owner);
        try (AuditStore store = AuditStore.open(service, owner);
                AuditStore replica = AuditStore.openWithoutMigrating(service)) {
            store.ruleSets().save(Drafts.RULE_SET, Drafts.SOURCES);
            var nodes = new AtomicInteger();
            try {
                requireStandby(owner, "absent");
                // The server takes a moment to apply the setting.
                await().atMost(Duration.ofSeconds(30))
                        .untilAsserted(() -> assertThatThrownBy(
                                        () -> store.append(Drafts.of("acme").nodes(nodes.incrementAndGet())))
                                .isInstanceOf(StoreUnavailable.class));

                await().until(() -> !store.isWritable());
                assertThat(replica.isWritable()).isFalse();
            } finally {
                requireStandby(owner, "");
            }
            await().until(store::isWritable);
            assertThat(replica.append(Drafts.of("acme").nodes(0)).created()).isTrue();
        }
    }

    private static void requireStandby(Database database, String name) {
        TestServer.execute(database, "ALTER SYSTEM SET synchronous_standby_names = '" + name + "'");
        TestServer.execute(database, "SELECT pg_reload_conf()");
    }

    /** A server in recovery, with a store under the same database name and password. */
    private static EmbeddedPostgres standbyLike(Database primary, String name, Path folder) throws IOException {
        try (EmbeddedPostgres server = EmbeddedPostgres.start(folder)) {
            TestServer.execute(server.database(), "CREATE DATABASE " + name);
            TestServer.execute(server.database(), "ALTER ROLE stoker PASSWORD '" + primary.password() + "'");
            TestServer.open(new Database(
                            server.database().url().replace("/postgres", "/" + name),
                            primary.username(),
                            primary.password()))
                    .close();
        }
        Files.writeString(folder.resolve("postgres/password"), primary.password());
        Files.createFile(folder.resolve("postgres/data/standby.signal"));
        return EmbeddedPostgres.start(folder);
    }

    private static String hostOf(Database database) {
        return URI.create(database.url().substring("jdbc:".length())).getAuthority();
    }

    private static Database withHostFirst(String host, Database database) {
        return new Database(database.url().replace("//", "//" + host + ","), database.username(), database.password());
    }
}
