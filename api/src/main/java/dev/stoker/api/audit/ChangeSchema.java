package dev.stoker.api.audit;

import static java.util.Objects.requireNonNull;

import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.media.Schema;
import java.util.List;
import org.springdoc.core.customizers.GlobalOpenApiCustomizer;
import org.springframework.stereotype.Component;

/** A change's values may be any JSON, and springdoc calls whatever has no type an object. */
@Component
final class ChangeSchema implements GlobalOpenApiCustomizer {

    @Override
    public void customise(OpenAPI contract) {
        Schema<?> change = requireNonNull(contract.getComponents().getSchemas().get(Change.class.getSimpleName()));
        for (String name : List.of("from", "to")) {
            String description =
                    requireNonNull(change.getProperties().get(name)).getDescription();
            change.addProperty(name, new Schema<>().description(description));
        }
    }
}
