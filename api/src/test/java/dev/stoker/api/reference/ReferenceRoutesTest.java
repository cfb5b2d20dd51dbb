package dev.stoker.api.reference;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoker.api.testing.Specs;
import dev.stoker.api.testing.TestService;
import io.restassured.response.Response;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReferenceRoutesTest {

    private final TestService service = TestService.shared();

    @Test
    void theRuleBookHoldsEveryRuleThatAnAnswerCites() {
        Response answer = service.given().body(Specs.training("trial", 16)).post("/v1/recommendations?dryRun=true");

        Response book = service.given().get("/v1/rules");

        assertThat(book.<String>path("ruleSet"))
                .isEqualTo(answer.path("ruleSet"))
                .startsWith("sha256:");
        assertThat(answer.<List<String>>path("rules.id")).isNotEmpty().isSubsetOf(book.<List<String>>path("rules.id"));
    }

    @Test
    void theCatalogListsWhatASpecCanName() {
        Response catalog = service.given().get("/v1/catalog");

        assertThat(catalog.<List<String>>path("gpus.name")).contains("H100");
        assertThat(catalog.<List<String>>path("instanceTypes.name")).contains("p5.48xlarge");
        assertThat(catalog.<List<String>>path("presets.name")).contains("llama-3.1-70b");
        assertThat(catalog.<List<String>>path("offerings.resource")).contains("aws_fsx_lustre_file_system");
    }
}
