package dev.stoker.api.contract;

import dev.stoker.advisor.Advisor;
import dev.stoker.api.record.LabelFilter;
import dev.stoker.evaluation.answer.Notice;
import dev.stoker.evaluation.preflight.fact.Status;
import dev.stoker.input.document.InputError;
import dev.stoker.input.machine.InstanceType;
import dev.stoker.rules.quantity.Count;
import dev.stoker.rules.quantity.Rate;
import dev.stoker.rules.quantity.Size;
import dev.stoker.rules.quantity.Time;
import dev.stoker.rules.storage.ProviderId;
import dev.stoker.text.Named;
import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.util.Json;
import io.swagger.v3.oas.models.media.MapSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Describes Stoker's types as they are on the wire, where swagger-core would describe their Java shape. */
@Component
final class StokerTypes implements ModelConverter {

    static final String QUANTITY = "x-quantity";

    private static final Map<Class<?>, String> QUANTITY_EXAMPLES =
            Map.of(Size.class, "60 TB", Rate.class, "10 GB/s", Time.class, "15m", Count.class, "70B");

    /** Schemas name a client's classes. These are released names, which stay whatever the Java type is called. */
    private static final Map<Class<?>, String> RENAMED = Map.of(
            InstanceType.class,
            "CloudInstanceType",
            ProviderId.class,
            "Provider",
            Notice.class,
            "Finding",
            Status.class,
            "CheckStatus",
            InputError.class,
            "Fault");

    private final Map<String, Class<?>> typesBySchema = new ConcurrentHashMap<>();
    private final List<String> providers;

    /** A server's own contract lists the providers that its policy adds. */
    StokerTypes(Advisor advisor) {
        providers = advisor.offerings().regions().known().providers().stream()
                .map(ProviderId::id)
                .toList();
    }

    @Override
    public @Nullable Schema<?> resolve(
            AnnotatedType annotated, ModelConverterContext context, Iterator<ModelConverter> chain) {
        Class<?> type = Json.mapper().constructType(annotated.getType()).getRawClass();
        if (QUANTITY_EXAMPLES.containsKey(type)) {
            // Plain text, because client generators mishandle number-or-text.
            return new StringSchema()
                    .example(QUANTITY_EXAMPLES.get(type))
                    .extensions(
                            new HashMap<>(Map.of(QUANTITY, type.getSimpleName().toLowerCase(Locale.ROOT))));
        }
        if (type == LabelFilter.class) {
            return new StringSchema().example("team=research");
        }
        if (type == Object.class || JsonNode.class.isAssignableFrom(type)) {
            return type == ObjectNode.class
                    ? new MapSchema().additionalProperties(true)
                    : new Schema<>().nullable(true);
        }
        if (type == ProviderId.class) {
            return named(type, providers, context);
        }
        if (type.isEnum() && Named.class.isAssignableFrom(type)) {
            return named(
                    type,
                    Arrays.stream(type.getEnumConstants())
                            .map(constant -> ((Named) constant).id())
                            .toList(),
                    context);
        }
        if (RENAMED.containsKey(type)) {
            annotated.setName(RENAMED.get(type));
        }
        Schema<?> schema = chain.hasNext() ? chain.next().resolve(annotated, context, chain) : null;
        if (schema != null && type.isRecord()) {
            String name = schema.get$ref() == null ? schema.getName() : Schemas.nameOf(schema);
            if (name != null) {
                claim(name, type);
            }
        }
        return schema;
    }

    /** The record or enum behind each named schema. */
    Map<String, Class<?>> typesBySchema() {
        return typesBySchema;
    }

    private Schema<?> named(Class<?> type, List<String> values, ModelConverterContext context) {
        String name = RENAMED.getOrDefault(type, type.getSimpleName());
        var ids = new StringSchema();
        values.forEach(ids::addEnumItem);
        claim(name, type);
        context.defineModel(name, ids);
        return new Schema<>().$ref(name);
    }

    /** swagger-core would let one of two classes with one name silently stand for both. */
    private void claim(String name, Class<?> type) {
        Class<?> holder = typesBySchema.putIfAbsent(name, type);
        if (holder != null && holder != type) {
            throw new IllegalStateException(holder.getName() + " and " + type.getName() + " would both be the schema "
                    + name + ". Rename one.");
        }
    }
}
