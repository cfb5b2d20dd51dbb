package dev.stoker.api.imports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoker.api.testing.TestService;
import io.restassured.response.Response;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class ImportRoutesTest {

    private final TestService service = TestService.shared();

    @Test
    void theDlioFileThatTheContractShowsBecomesASpecThatIsAnswered() {
        String file = JsonMapper.shared()
                .readTree(service.unchecked().get("/v3/api-docs").asByteArray())
                .at("/paths/~1v1~1imports~1dlio/post/requestBody/content/text~1plain/example")
                .asString();

        Response spec = service.given().body(file).post("/v1/imports/dlio?gpus=16&nodes=2");
        Response answer = service.given().body(spec.asByteArray()).post("/v1/recommendations?dryRun=true");

        // 16 GPUs x 4 samples x 100 MB, every 0.5 s.
        assertThat(answer.<Number>path("figures.datasetDemand.value").floatValue())
                .isEqualTo(12.8f);
    }

    @Test
    void anImportNeedsTheNumberOfGpus() {
        Response reply = service.given().body("workflow: {train: true}").post("/v1/imports/dlio");

        assertThat(reply.<List<String>>path("errors.field")).containsExactly("gpus");
    }
}
