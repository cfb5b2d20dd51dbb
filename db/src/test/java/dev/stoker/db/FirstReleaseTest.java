package dev.stoker.db;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoker.db.signing.SigningKey;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.postgresql.PGConnection;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Holds every later release to the data of the first. The files in first-release are one store's rows and its backup,
 * with the rule set's sources cut down to one file, and another store's whole backup. Never regenerate them: a new
 * format gets a folder of its own.
 */
class FirstReleaseTest {

    @Test
    void rowsOfTheFirstSchemaAreMigratedAndThenOpenAndVerify() throws IOException, SQLException {
        Database database = TestServer.newDatabase();
        Schema.flyway(database).target("1").load().migrate();
        insertTheFirstRows(database);

        assertHoldsTheFirstRecords(database);
    }

    @Test
    void theFirstSchemaIsBackedUpUnmigratedAndInTheFirstFormat() throws IOException, SQLException {
        Database database = TestServer.newDatabase();
        Schema.flyway(database).target("1").load().migrate();
        insertTheFirstRows(database);
        var backup = new ByteArrayOutputStream();

        try (AuditStore store = AuditStore.openWithoutMigrating(database)) {
            store.backups().write(backup);
        }

        assertThat(new GZIPInputStream(new ByteArrayInputStream(backup.toByteArray())))
                .hasBinaryContent(file("backup.jsonl").readAllBytes());
    }

    @Test
    void theFirstReleaseWritesBesideAReplicaThatSignsAndIsCoveredByIt() throws IOException, SQLException {
        Database owner = TestServer.newDatabase();
        Database service = TestServer.asNewRole(owner);
        try (AuditStore store = AuditStore.open(service, owner, new Signer(SigningKey.generate(List.of()), false))) {
            store.ruleSets().save(Drafts.RULE_SET, Drafts.SOURCES);
            insertTheFirstRows(service);
            assertThat(store.trail().verify("acme", null).damage().type()).isEqualTo(Damage.Type.UNSIGNED);

            store.append(Drafts.of("acme").nodes(1), new KeyedRequest("key", "request"));

            Verification chain = store.trail().verify("acme", null);
            assertSoundRecords(chain, 3);
            assertThat(chain.signed().lastAdoption())
                    .extracting(Verification.Adoption::from, Verification.Adoption::to)
                    .containsExactly(1L, 2L);
        }
    }

    @Test
    void aWholeBackupOfTheFirstReleaseIsIntact() throws IOException {
        try (AuditStore store = AuditStore.open(TestServer.newDatabase())) {
            store.backups().restore(file("whole-backup.jsonl.gz"), TestServer.INTACT_ONLY);

            // As that release printed it.
            String head = "7174e88022c072acb7b174c33da19038a371ffb2c4718a16f80514aca5ad0317";
            assertThat(store.trail().verify("default", null)).isEqualTo(new Verification(2, head, null));
        }
    }

    /** Names no columns, so it fails if one of these tables gains any that the first release would not fill. */
    private static void insertTheFirstRows(Database database) throws IOException, SQLException {
        try (Connection connection = database.dataSource().getConnection()) {
            for (String table : List.of("rule_set", "record", "record_label")) {
                connection
                        .unwrap(PGConnection.class)
                        .getCopyAPI()
                        .copyIn("COPY stoker." + table + " FROM STDIN", file(table + ".tsv"));
            }
        }
    }

    @Test
    void theFirstBackupRestores() throws IOException {
        Database database = TestServer.newDatabase();
        try (AuditStore store = AuditStore.open(database)) {
            BackupSummary restored = store.backups().restore(file("backup.jsonl"), BackupReader.AS_IT_IS);
            assertThat(restored.damagedRuleSets())
                    .as("the one that was cut down")
                    .hasSize(1);
        }

        assertHoldsTheFirstRecords(database);
    }

    private static void assertHoldsTheFirstRecords(Database database) throws IOException {
        List<JsonNode> lines = new String(file("backup.jsonl").readAllBytes(), UTF_8)
                .lines()
                .map(JsonMapper.shared()::readTree)
                .filter(line -> line.has("answer"))
                .toList();
        try (AuditStore store = TestServer.open(database)) {
            assertThat(lines.stream().map(line -> assertOpens(store, line).kind()))
                    .containsOnly(RecordKind.RECOMMENDATION, RecordKind.PREFLIGHT, RecordKind.QUOTE);
            assertThat(store.records()
                            .workloads("default", Map.of("team", "Zoë 研究"), new PageRequest(9, null))
                            .items())
                    .extracting(RecordSummary::workloadName)
                    .containsExactly("llama70");

            RecordSummary next = store.append(
                            Drafts.of("default").workload("llama70").nodes(1))
                    .record()
                    .summary();
            assertThat(next.version()).isEqualTo(2);
            assertSoundRecords(store.trail().verify("default", next.hash()), 3);
        }
    }

    private static RecordSummary assertOpens(AuditStore store, JsonNode line) {
        String tenant = line.get("tenant").asString();
        JsonNode answer = JsonMapper.shared().readTree(line.get("answer").asString());
        StoredRecord stored = store.records()
                .byId(
                        tenant,
                        new RecordKind(answer.get("kind").asString()),
                        answer.get("id").asString())
                .orElseThrow();

        assertThat(stored.answer()).asString(UTF_8).isEqualTo(line.get("answer").asString());
        assertThat(stored.input()).asString(UTF_8).isEqualTo(line.get("input").asString());
        assertThat(store.ruleSets().sources(stored.summary().ruleSet()).orElseThrow())
                .containsKey("drools-version");
        assertSoundRecords(store.trail().verify(tenant, line.get("hash").asString()), 2);
        return stored.summary();
    }

    /** The sources of these records' rule set were cut down to keep the files small, which is the only damage. */
    private static void assertSoundRecords(Verification chain, long records) {
        assertThat(chain.records()).isEqualTo(records);
        assertThat(chain.damage().type()).isEqualTo(Damage.Type.RULE_SET_CHANGED);
    }

    private static InputStream file(String name) throws IOException {
        try (InputStream in = FirstReleaseTest.class.getResourceAsStream("/first-release/" + name)) {
            return new ByteArrayInputStream(in.readAllBytes());
        }
    }
}
