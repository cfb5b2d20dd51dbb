package dev.stoker.api.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoker.api.testing.TestService;
import dev.stoker.db.AuditStore;
import dev.stoker.db.Draft;
import dev.stoker.db.RecordKind;
import dev.stoker.db.Stamp;
import dev.stoker.evaluation.runtime.RuleSet;
import io.restassured.path.json.JsonPath;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** A later release has stored a record with a kind and a verdict of its own. */
class UnknownKindRoutesTest {

    private static final RecordKind KIND = new RecordKind("from-a-later-release");
    private static final String RULE_SET = RuleSet.digestOf(new TreeMap<>());

    private final TestService service = TestService.shared();
    private final String name = TestService.freshName();

    @Test
    void itIsListedAndTheChainIsIntact() {
        AuditStore store = service.bean(AuditStore.class);
        store.ruleSets().save(RULE_SET, Map.of());
        byte[] input = "{}".getBytes(UTF_8);
        store.append(
                new Draft("default", "local", KIND, name, Map.of(), input, RULE_SET, "9.0", "accepted", this::answer));

        assertThat(get("/v1/audit/records?workloadName=" + name).getMap("items[0]"))
                .containsEntry("kind", KIND.id())
                .doesNotContainKey("verdict");
        assertThat(get("/v1/audit/verify").getBoolean("intact")).isTrue();
    }

    private byte[] answer(Stamp stamp) {
        return """
                {"id":"%s","kind":"%s","workloadName":"%s","version":%d,"createdAt":"%s","ruleSet":"%s",
                 "hash":"%s","previousHash":"%s","verdict":"accepted"}""".formatted(
                        stamp.id(),
                        KIND.id(),
                        name,
                        stamp.version(),
                        stamp.createdAt(),
                        RULE_SET,
                        stamp.hash(),
                        stamp.previousHash())
                .getBytes(UTF_8);
    }

    private JsonPath get(String path) {
        return service.given().get(path).then().statusCode(200).extract().jsonPath();
    }
}
