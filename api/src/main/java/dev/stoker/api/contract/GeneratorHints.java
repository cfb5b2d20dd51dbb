package dev.stoker.api.contract;

import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.responses.ApiResponse;
import java.util.Set;
import org.springdoc.core.customizers.GlobalOpenApiCustomizer;
import org.springframework.core.annotation.Order;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;

/** Of the ways to say the same thing, picks the one from which generators make the better client. */
@Component
@Order(4)
final class GeneratorHints implements GlobalOpenApiCustomizer {

    @Override
    public void customise(OpenAPI contract) {
        Components components = contract.getComponents();
        contract.getPaths().values().stream()
                .flatMap(path -> path.readOperations().stream())
                .forEach(route -> {
                    route.getResponses().values().forEach(GeneratorHints::putJsonFirst);
                    nameEnums(route, components);
                });
        for (Schema<?> schema : components.getSchemas().values()) {
            if (schema.getProperties() != null) {
                schema.getProperties().values().forEach(GeneratorHints::openIfFreeForm);
            }
        }
    }

    /** A client's method returns the type of the first media type. */
    private static void putJsonFirst(ApiResponse response) {
        Content stated = response.getContent();
        if (stated != null && stated.containsKey(MediaType.APPLICATION_JSON_VALUE)) {
            var ordered = new Content()
                    .addMediaType(MediaType.APPLICATION_JSON_VALUE, stated.get(MediaType.APPLICATION_JSON_VALUE));
            ordered.putAll(stated);
            response.setContent(ordered);
        }
    }

    /** An enum that is spelt out in a parameter would be a second type, or mere text. */
    private static void nameEnums(Operation route, Components components) {
        if (route.getParameters() == null) {
            return;
        }
        route.getParameters().forEach(parameter -> {
            Schema<?> schema = parameter.getSchema();
            if (schema.getItems() == null) {
                parameter.setSchema(named(schema, components));
            } else {
                schema.setItems(named(schema.getItems(), components));
            }
        });
    }

    private static Schema<?> named(Schema<?> schema, Components components) {
        if (schema.getEnum() != null) {
            Set<?> values = Set.copyOf(schema.getEnum());
            for (var entry : components.getSchemas().entrySet()) {
                Schema<?> known = entry.getValue();
                if (known.getEnum() != null && values.equals(Set.copyOf(known.getEnum()))) {
                    return new Schema<>().$ref(entry.getKey());
                }
            }
        }
        return schema;
    }

    /** Makes it a map, not a bare Object. When it does not apply it is absent, never null. */
    private static void openIfFreeForm(Schema<?> field) {
        if ("object".equals(field.getType())
                && field.getProperties() == null
                && field.getAdditionalProperties() == null) {
            field.additionalProperties(true).setNullable(null);
        }
    }
}
