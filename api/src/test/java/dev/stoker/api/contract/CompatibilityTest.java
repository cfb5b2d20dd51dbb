package dev.stoker.api.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

class CompatibilityTest {

    private static final JsonNode BASELINE = read("baseline.yaml");

    private final ObjectNode changed = (ObjectNode) BASELINE.deepCopy();

    @Test
    void theContractBreaksNoClientOfTheLastRelease() {
        assertThat(BreakingChanges.between(BASELINE, read("stoker.yaml")))
                .as("Changes from openapi/baseline.yaml that docs/clients.md rules out")
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"Recommendation, summary", "Check, fix", "QuoteRequest, providers"})
    void aRenamedFieldBreaks(String schema, String field) {
        ObjectNode fields = schema(schema).withObject("properties");
        fields.set("renamed", fields.remove(field));

        assertThat(BreakingChanges.between(BASELINE, changed)).contains("Gone: " + schema + "." + field);
    }

    @ParameterizedTest
    @CsvSource({
        "Recommendation,  summary,      POST /v1/recommendations",
        "Cluster,         nodes,        POST /v1/recommendations",
        "ExplainedNumber, value,        POST /v1/recommendations",
        "Fault,           field,        POST /v1/recommendations",
        "QuoteRequest,    workloadName, POST /v1/quotes"
    })
    void aChangedTypeBreaks(String schema, String field, String route) {
        schema(schema).withObject("/properties/" + field).put("type", "boolean").remove("format");

        assertThat(BreakingChanges.between(BASELINE, changed)).contains("Incompatible: " + route);
    }

    @Test
    void aNewDemandOnRequestsBreaks() {
        schema("QuoteRequest").withArray("required").add("providers");

        assertThat(BreakingChanges.between(BASELINE, changed)).contains("Incompatible: POST /v1/quotes");
    }

    @Test
    void aRequiredFieldThatOldRecordsLackBreaks() {
        schema("Recommendation").withObject("/properties/note").put("type", "string");
        schema("Recommendation").withArray("required").add("note");

        assertThat(BreakingChanges.between(BASELINE, changed)).contains("Other required fields: Recommendation");
    }

    @Test
    void aLostRouteOrParameterBreaks() {
        changed.withObject("paths").remove("/v1/rules");
        changed.withObject("/paths/~1v1~1quotes/post").remove("parameters");

        assertThat(BreakingChanges.between(BASELINE, changed))
                .contains("Incompatible: GET /v1/rules", "Incompatible: POST /v1/quotes");
    }

    @Test
    void aNewVerdictBreaks() {
        schema("Verdict").withArray("enum").add("maybe");

        assertThat(BreakingChanges.between(BASELINE, changed)).containsExactly("Other values: Verdict");
    }

    @Test
    void newFieldsAndANewProviderBreakNothing() {
        schema("Cluster").withObject("/properties/racks").put("type", "integer");
        schema("Recommendation").withObject("/properties/note").put("type", "string");
        schema("Provider").withArray("enum").add("another");

        assertThat(BreakingChanges.between(BASELINE, changed)).isEmpty();
    }

    private ObjectNode schema(String name) {
        return (ObjectNode) changed.at("/components/schemas/" + name);
    }

    private static JsonNode read(String name) {
        return YAMLMapper.shared().readTree(Path.of("..", "openapi", name));
    }
}
