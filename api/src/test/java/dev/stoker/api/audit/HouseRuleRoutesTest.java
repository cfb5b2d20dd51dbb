package dev.stoker.api.audit;

import static dev.stoker.api.admission.Strained.SERVICE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoker.api.access.Caller;
import dev.stoker.api.testing.Specs;
import dev.stoker.api.testing.TestService;
import dev.stoker.db.AuditStore;
import dev.stoker.db.Draft;
import dev.stoker.db.PageRequest;
import dev.stoker.db.RecordKind;
import dev.stoker.evaluation.runtime.RuleSet;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** What callers get while a house rule fails on some workloads. */
class HouseRuleRoutesTest {

    private static final String FAILURE = "The house rule 'counts-racks' threw NumberFormatException.";
    private static final String OLD_RULES = RuleSet.digestOf(new TreeMap<>());

    private final String name = TestService.freshName();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /v1/recommendations | %s
            /v1/quotes          | {workload: %s}
            /v1/preflights      | {workload: %s, storage: [{roles: [checkpoints], storageKind: shared-filesystem}]}
            """)
    void theRuleIsNamedButNotWhatItsExceptionSays(String route, String body) {
        Response reply =
                SERVICE.given().body(body.formatted(spec("", "several"))).post(route);

        assertThat(reply.statusCode()).as(reply::asString).isEqualTo(500);
        assertThat(reply.<String>path("detail")).startsWith(FAILURE).doesNotContain("several");
    }

    @Test
    void theSearchForOutdatedWorkloadsListsTheFailureAndGoesOn() {
        storeUnderOldRules("a", "several");
        storeUnderOldRules("b", "2");

        JsonPath page =
                SERVICE.given().get("/v1/audit/outdated?label=test=" + name).jsonPath();

        assertThat(page.getList("items.workloadName")).containsExactly(name + "a", name + "b");
        assertThat(page.getList("items[0].errors.message")).containsExactly(FAILURE);
        assertThat(page.getInt("items[1].changeCount")).isPositive();
    }

    @Test
    void aSearchThatRunsOutOfTimeResumesWhereItStopped() {
        storeUnderOldRules("a", "several");
        storeUnderOldRules("b", "several");

        OutdatedPage first = searchWithNoTime(null);
        OutdatedPage second = searchWithNoTime(first.next());

        assertThat(first.items()).extracting(OutdatedWorkload::workloadName).containsExactly(name + "a");
        assertThat(second.items()).extracting(OutdatedWorkload::workloadName).containsExactly(name + "b");
        assertThat(second.next()).isNull();
    }

    private OutdatedPage searchWithNoTime(String cursor) {
        return SERVICE.bean(Replayer.class)
                .outdated(
                        Caller.DEFAULT_TENANT,
                        Map.of("test", name),
                        new PageRequest(50, cursor),
                        Duration.ZERO,
                        () -> {});
    }

    private void storeUnderOldRules(String suffix, String racks) {
        AuditStore store = SERVICE.bean(AuditStore.class);
        store.ruleSets().save(OLD_RULES, Map.of());
        String spec = spec(suffix, racks);
        var answer = (ObjectNode) JsonMapper.shared()
                .readTree(SERVICE.given()
                        .body(spec(suffix, "2"))
                        .post("/v1/recommendations?dryRun=true")
                        .asByteArray());
        answer.put("ruleSet", OLD_RULES).withObject("/figures/checkpointSize").put("value", 980);
        answer.putObject("labels").put("test", name);
        answer.set("spec", JsonMapper.shared().readTree(spec));
        store.append(new Draft(
                Caller.DEFAULT_TENANT,
                "local",
                RecordKind.RECOMMENDATION,
                name + suffix,
                Map.of("test", name),
                spec.getBytes(UTF_8),
                OLD_RULES,
                "0.9",
                null,
                stamp -> JsonMapper.shared()
                        .writeValueAsBytes(answer.put("id", stamp.id().toString())
                                .put("version", stamp.version())
                                .put("createdAt", stamp.createdAt().toString())
                                .put("hash", stamp.hash())
                                .put("previousHash", stamp.previousHash()))));
    }

    private String spec(String suffix, String racks) {
        return Specs.labelled(name + suffix, 16, Map.of("racks", racks));
    }
}
