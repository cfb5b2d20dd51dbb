package dev.stoker.api.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoker.api.access.Caller;
import dev.stoker.api.testing.Specs;
import dev.stoker.api.testing.TestService;
import dev.stoker.db.AuditStore;
import dev.stoker.db.Draft;
import dev.stoker.db.RecordKind;
import dev.stoker.db.Stamp;
import dev.stoker.evaluation.runtime.RuleSet;
import io.restassured.path.json.JsonPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class ComparisonRoutesTest {

    private static final String OLD_RULES = RuleSet.digestOf(new TreeMap<>());

    private final TestService service = TestService.shared();
    private final String name = TestService.freshName();

    @Test
    void aDiffListsInputAndAnswerButNoRecordField() {
        String old = store(Specs.training(name, 16));
        String larger = store(Specs.training(name, 16).replace("70B", "180B"));

        JsonPath diff = get("/v1/recommendations/" + larger + "/diff?against=" + old);

        assertThat(diff.getBoolean("identical")).isFalse();
        // 70e9 and 180e9 parameters at 12 B each.
        assertThat(diff.getList("changes"))
                .contains(
                        change("spec.model.parameters", "70B", "180B"),
                        change("figures.checkpointSize.value", 840, 2160));
        assertThat(diff.getList("changes.path")).doesNotContain("id", "version", "hash", "ruleSet");
        assertThat(get("/v1/recommendations/" + old + "/diff?against=" + old).getBoolean("identical"))
                .isTrue();
        service.given()
                .get("/v1/recommendations/" + old + "/diff?against=" + UUID.randomUUID())
                .then()
                .statusCode(404);
        service.given().get("/v1/recommendations/" + old + "/diff").then().statusCode(400);
    }

    @Test
    void everyExampleReplaysIdenticallyAndStoresNothing() throws IOException {
        assertThat(Specs.examples()).isNotEmpty();
        for (Path example : Specs.examples()) {
            String id = service.given()
                    .body(Files.readAllBytes(example))
                    .post("/v1/recommendations")
                    .path("id");
            String head = get("/v1/audit/head").getString("hash");

            JsonPath replay = get("/v1/recommendations/" + id + "/replay");

            assertThat(replay.getList("changes")).as("%s", example).isEmpty();
            assertThat(replay.getBoolean("identical")).isTrue();
            assertThat(get("/v1/audit/head").getString("hash")).isEqualTo(head);
        }
    }

    @Test
    void aReplayShowsWhatTodaysRulesChange() {
        String id = storeUnderOldRules("a", ComparisonRoutesTest::otherCheckpointSize);

        JsonPath replay = get("/v1/recommendations/" + id + "/replay");

        assertThat(replay.getBoolean("identical")).isFalse();
        assertThat(replay.getString("storedRuleSet")).isEqualTo(OLD_RULES);
        assertThat(replay.getList("changes")).containsExactly(change("figures.checkpointSize.value", 980, 840));
    }

    @Test
    void outdatedWorkloadsAreThoseWhoseLatestAnswerWouldChange() {
        storeUnderOldRules("a-changed", ComparisonRoutesTest::otherCheckpointSize);
        storeUnderOldRules("b-same", answer -> {});
        storeUnderOldRules("c-renewed", ComparisonRoutesTest::otherCheckpointSize);
        store(spec("c-renewed"));
        storeUnderOldRules(
                "d-refused", answer -> answer.withObject("/spec/cluster").put("gpu", "withdrawn"));

        JsonPath first = get("/v1/audit/outdated?limit=1&label=test=" + name);
        JsonPath second = get("/v1/audit/outdated?limit=1&label=test=" + name + "&cursor=" + first.getString("next"));

        assertThat(first.getList("items")).hasSize(1);
        assertThat(first.getMap("items[0]"))
                .containsAllEntriesOf(
                        Map.of("workloadName", name + "a-changed", "changeCount", 1, "sections", List.of("figures")));
        assertThat(second.getList("items.workloadName")).containsExactly(name + "d-refused");
        assertThat(second.getList("items[0].errors.field")).containsExactly("cluster.gpu");
        assertThat(second.getString("next")).isNull();
    }

    @Test
    void anotherTenantsRecordIsNeitherComparedNorListed() {
        String own = store(spec("own"));
        String theirs = storeUnderOldRules("another", "theirs", ComparisonRoutesTest::otherCheckpointSize);

        service.given()
                .get("/v1/recommendations/" + own + "/diff?against=" + theirs)
                .then()
                .statusCode(404);
        service.given()
                .get("/v1/recommendations/" + theirs + "/diff?against=" + own)
                .then()
                .statusCode(404);
        assertThat(get("/v1/audit/outdated?label=test=" + name).getList("items"))
                .isEmpty();
    }

    @Test
    void aStoredSpecThatTodaysRulesRefuseIsAnErrorOfTheFieldThatNamesIt() {
        String id = storeUnderOldRules(
                "a", answer -> answer.withObject("/spec/cluster").put("gpu", "withdrawn"));

        Map.of("workloadName", name + "a", "recommendationId", id).forEach((field, value) -> {
            JsonPath refusal = service.given()
                    .body(field + ": " + value)
                    .post("/v1/quotes")
                    .jsonPath();

            assertThat(refusal.getList("errors.field")).containsExactly(field);
            assertThat(refusal.getString("errors[0].message")).contains("stored spec", "cluster.gpu");
        });
    }

    private static void otherCheckpointSize(ObjectNode answer) {
        answer.withObject("/figures/checkpointSize").put("value", 980);
    }

    private String storeUnderOldRules(String suffix, Consumer<ObjectNode> edit) {
        return storeUnderOldRules(Caller.DEFAULT_TENANT, suffix, edit);
    }

    /** Stores what an earlier release might have answered: today's answer with an edit. */
    private String storeUnderOldRules(String tenant, String suffix, Consumer<ObjectNode> edit) {
        JsonMapper json = JsonMapper.builder()
                .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
                .build();
        var answer = (ObjectNode) json.readTree(service.given()
                .body(spec(suffix))
                .post("/v1/recommendations?dryRun=true")
                .asByteArray());
        edit.accept(answer.put("ruleSet", OLD_RULES));
        Function<Stamp, byte[]> stamped =
                stamp -> json.writeValueAsBytes(answer.put("id", stamp.id().toString())
                        .put("version", stamp.version())
                        .put("createdAt", stamp.createdAt().toString())
                        .put("hash", stamp.hash())
                        .put("previousHash", stamp.previousHash()));
        byte[] input = json.writeValueAsBytes(answer.get("spec"));
        AuditStore store = service.bean(AuditStore.class);
        store.ruleSets().save(OLD_RULES, Map.of());
        return store.append(new Draft(
                        tenant,
                        "local",
                        RecordKind.RECOMMENDATION,
                        name + suffix,
                        Map.of("test", name),
                        input,
                        OLD_RULES,
                        "0.9",
                        null,
                        stamped))
                .record()
                .summary()
                .id()
                .toString();
    }

    private String spec(String suffix) {
        return Specs.labelled(name + suffix, 16, Map.of("test", name));
    }

    private static Map<String, Object> change(String path, Object from, Object to) {
        return Map.of("path", path, "from", from, "to", to);
    }

    private String store(String spec) {
        return service.given()
                .body(spec)
                .post("/v1/recommendations")
                .then()
                .statusCode(201)
                .extract()
                .path("id");
    }

    private JsonPath get(String path) {
        return service.given().get(path).then().statusCode(200).extract().jsonPath();
    }
}
