package dev.stoker.db;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The second of a tenant's three records, or its rule set, is damaged in the database after a first backup. */
class DamagedBackupsTest {
    private static final Database SOURCE = TestServer.newDatabase();
    private static final Database TARGET = TestServer.newDatabase();
    private static final AuditStore STORE = TestServer.open(SOURCE);
    private static final AuditStore RESTORED = AuditStore.open(TARGET);

    private final ByteArrayOutputStream backup = new ByteArrayOutputStream();
    private BackupSummary earlier;
    private String lastId;

    @BeforeEach
    void writeAndBackUp() throws IOException {
        for (Database database : List.of(SOURCE, TARGET)) {
            TestServer.tamper(database, "DELETE FROM stoker.record; DELETE FROM stoker.rule_set");
        }
        STORE.ruleSets().save(Drafts.RULE_SET, Drafts.SOURCES);
        for (int nodes = 1; nodes <= 3; nodes++) {
            lastId = STORE.append(Drafts.of("acme").nodes(nodes))
                    .record()
                    .summary()
                    .id()
                    .toString();
        }
        STORE.append(Drafts.of("zeta").nodes(1));
        earlier = STORE.backups().write(OutputStream.nullOutputStream());
    }

    @AfterAll
    static void close() {
        STORE.close();
        RESTORED.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE stoker.record SET caller = 'eve'",
                "UPDATE stoker.record SET answer = ''",
                "UPDATE stoker.record SET hash = '\\x01'",
                "UPDATE stoker.record SET input = '\\xff00'",
                "UPDATE stoker.record SET answer = (SELECT answer FROM stoker.record WHERE tenant = 'acme' AND sequence = 1)",
                "DELETE FROM stoker.record"
            })
    void aDamagedChainIsRestoredAsItIsOnlyIfAsked(String statement) throws IOException {
        TestServer.tamper(SOURCE, statement + " WHERE tenant = 'acme' AND sequence = 2");

        BackupSummary restored = restoreDamaged("chain of tenant acme is damaged");

        assertThat(restored.chains().get("acme").damage().sequence()).isEqualTo(2);
        assertThat(RESTORED.trail().verify("acme", null))
                .isEqualTo(STORE.trail().verify("acme", null));
        assertThat(export(RESTORED)).isEqualTo(export(STORE));
        assertThat(RESTORED.trail().verify("zeta", null))
                .isEqualTo(earlier.chains().get("zeta"));
        assertThat(RESTORED.records().byId("acme", RecordKind.RECOMMENDATION, lastId))
                .isPresent();
        assertThat(RESTORED.append(Drafts.of("acme").nodes(4))
                        .record()
                        .summary()
                        .version())
                .isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE stoker.rule_set SET sources = overlay(sources PLACING 'X' FROM 20)",
                "UPDATE stoker.rule_set SET sources = ''",
                "DELETE FROM stoker.rule_set"
            })
    void aDamagedRuleSetIsNamed(String statement) throws IOException {
        TestServer.tamper(SOURCE, statement);

        assertThat(restoreDamaged("rule set " + Drafts.RULE_SET).damagedRuleSets())
                .containsExactly(Drafts.RULE_SET);
        assertThat(RESTORED.trail().verify("acme", null))
                .isEqualTo(STORE.trail().verify("acme", null));
    }

    @Test
    void onlyAStoreThatContinuesABackupMayReplaceIt() throws IOException {
        assertThat(lossBy(RESTORED)).as("an empty store").isPresent();

        STORE.append(Drafts.of("acme").nodes(4));
        assertThat(lossBy(STORE)).isEmpty();

        TestServer.tamper(SOURCE, "DELETE FROM stoker.record WHERE tenant = 'zeta'");
        STORE.append(Drafts.of("zeta").nodes(1));
        STORE.append(Drafts.of("zeta").nodes(2));
        assertThat(lossBy(STORE))
                .as("a longer chain, but another")
                .get()
                .asString()
                .contains("tenant zeta");
    }

    private Optional<String> lossBy(AuditStore store) throws IOException {
        return store.backups().lossOnReplacing(earlier, store.backups().write(OutputStream.nullOutputStream()));
    }

    private BackupSummary restoreDamaged(String complaint) throws IOException {
        BackupSummary written = STORE.backups().write(backup);
        assertThat(written.intact()).isFalse();
        assertThat(STORE.backups().lossOnReplacing(earlier, written)).isPresent();
        assertThatThrownBy(() -> restore(TestServer.INTACT_ONLY))
                .isInstanceOf(DamagedBackup.class)
                .hasMessageContaining(complaint);

        BackupSummary restored = restore(BackupReader.AS_IT_IS);
        assertThat(restored).isEqualTo(written);
        return restored;
    }

    private BackupSummary restore(BackupReader reader) throws IOException {
        return RESTORED.backups().restore(new ByteArrayInputStream(backup.toByteArray()), reader);
    }

    private static String export(AuditStore store) throws IOException {
        var export = new ByteArrayOutputStream();
        store.trail().export("acme", true, export);
        return export.toString(UTF_8);
    }
}
