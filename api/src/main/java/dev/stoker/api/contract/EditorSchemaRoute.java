package dev.stoker.api.contract;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.swagger.v3.oas.annotations.Hidden;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.Locale;
import org.springdoc.webmvc.api.OpenApiWebMvcResource;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Serves the spec's JSON Schema, which an editor fetches without a key. */
@Hidden
@RestController
class EditorSchemaRoute {

    private static final DefaultPrettyPrinter LINES = new DefaultPrettyPrinter(
                    Separators.createDefaultInstance().withObjectNameValueSpacing(Separators.Spacing.AFTER))
            .withObjectIndenter(new DefaultIndenter("  ", "\n"));

    private final OpenApiWebMvcResource contract;
    private final JsonMapper json;

    EditorSchemaRoute(OpenApiWebMvcResource contract, JsonMapper json) {
        this.contract = contract;
        this.json = json;
    }

    @GetMapping(path = "/workload.schema.json", produces = MediaType.APPLICATION_JSON_VALUE)
    byte[] schema(HttpServletRequest request) throws IOException {
        JsonNode served = json.readTree(contract.openapiJson(request, "/v3/api-docs", Locale.ENGLISH));
        return (json.writer().with(LINES).writeValueAsString(EditorSchema.from(served)) + "\n").getBytes(UTF_8);
    }
}
