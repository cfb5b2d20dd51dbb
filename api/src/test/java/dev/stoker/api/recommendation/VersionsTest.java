package dev.stoker.api.recommendation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoker.api.testing.Specs;
import dev.stoker.api.testing.TestService;
import io.restassured.response.Response;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VersionsTest {

    private final TestService service = TestService.shared();
    private final String name = TestService.freshName();

    @Test
    void everyRouteGivesBackTheBytesThatWereAnswered() {
        Response created = post(Specs.labelled(name, 16, Map.of("team", "Zoë's 研究 <b>\"; --")));

        assertThat(created.statusCode()).isEqualTo(201);
        assertThat(created.<Number>path("figures.checkpointSize.value").doubleValue())
                .isEqualTo(840);
        assertThat(created.header("Location")).isEqualTo("/v1/recommendations/" + created.path("id"));
        for (String path : List.of(created.header("Location"), versions() + "/1", versions() + "/latest")) {
            assertThat(service.given().get(path).asByteArray()).isEqualTo(created.asByteArray());
        }
    }

    @Test
    void aRepeatInOtherWordsIsTheSameVersion() {
        Response first = post(Specs.training(name, 16));

        Response again = post("training: {}\ncluster: {nodes: '16'}\nmodel: {parameters: 7e10}\nname: " + name);

        assertThat(again.statusCode()).isEqualTo(200);
        assertThat(again.asByteArray()).isEqualTo(first.asByteArray());
    }

    @Test
    void goingBackIsANewVersionAndTheHistoryPagesNewestFirst() {
        List.of(16, 32, 16)
                .forEach(nodes -> post(Specs.training(name, nodes)).then().statusCode(201));

        Response first = service.given().queryParam("limit", 2).get(versions());
        Response last =
                service.given().queryParam("cursor", first.<String>path("next")).get(versions());

        assertThat(first.<List<Integer>>path("items.version")).containsExactly(3, 2);
        assertThat(last.<List<Integer>>path("items.version")).containsExactly(1);
        assertThat(last.asString()).contains("\"next\":null");
    }

    @Test
    void aDryRunIsTheSameAnswerWithoutARecord() {
        String spec = Specs.training(name, 16);

        Map<String, Object> dry = service.given()
                .body(spec)
                .post("/v1/recommendations?dryRun=true")
                .then()
                .statusCode(200)
                .extract()
                .path("$");

        service.given().get(versions()).then().statusCode(404);
        Map<String, Object> stored = new HashMap<>(post(spec).<Map<String, Object>>path("$"));
        stored.keySet().removeAll(Set.of("id", "version", "createdAt", "hash", "previousHash"));
        assertThat(dry).isEqualTo(stored);
    }

    @Test
    void workloadsAreFoundByAllTheLabelsOfTheirLatestVersion() {
        String value = name + ", a=b";
        post(Specs.labelled(name, 16, Map.of("team", value, "stage", "trial")));
        post(Specs.labelled(name, 16, Map.of("team", value, "stage", "live")));

        assertThat(namesWith("team=" + value)).containsExactly(name);
        assertThat(namesWith("team=" + value, "stage=live")).containsExactly(name);
        assertThat(namesWith("team=" + value, "stage=trial")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/v1/recommendations/nonsense",
                "/v1/workloads/nobody/recommendations/latest",
                "/v1/workloads/nobody/recommendations/-1"
            })
    void whatWasNeverStoredIsNotFound(String path) {
        service.given().get(path).then().statusCode(404);
    }

    private List<String> namesWith(Object... labels) {
        return service.given().queryParam("label", labels).get("/v1/workloads").path("items.workloadName");
    }

    private String versions() {
        return "/v1/workloads/" + name + "/recommendations";
    }

    private Response post(String spec) {
        return service.given().body(spec).post("/v1/recommendations");
    }
}
