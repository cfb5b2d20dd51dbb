package dev.stoker.api.contract;

import static java.util.Objects.requireNonNull;

import dev.stoker.api.http.GivesRecord;
import dev.stoker.api.http.IdempotencyKey;
import dev.stoker.api.http.Problem;
import dev.stoker.api.http.Takes;
import dev.stoker.evaluation.recommend.Recommendation;
import dev.stoker.formats.request.RecordHeader;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.headers.Header;
import io.swagger.v3.oas.models.media.ArraySchema;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.ObjectSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.HeaderParameter;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.swagger.v3.oas.models.parameters.QueryParameter;
import io.swagger.v3.oas.models.parameters.RequestBody;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.responses.ApiResponses;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springdoc.core.customizers.GlobalOpenApiCustomizer;
import org.springdoc.core.customizers.GlobalOperationComponentsCustomizer;
import org.springframework.core.annotation.Order;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.method.HandlerMethod;
import tools.jackson.databind.json.JsonMapper;

/** Describes the bodies that routes read and write as bytes, from their {@link Takes} and {@link GivesRecord}. */
@Component
@Order(3)
final class RouteBodies implements GlobalOperationComponentsCustomizer, GlobalOpenApiCustomizer {

    private static final String JSON = MediaType.APPLICATION_JSON_VALUE;

    private final Set<String> recorded = ConcurrentHashMap.newKeySet();

    @Override
    public Operation customize(Operation operation, HandlerMethod route) {
        return operation;
    }

    @Override
    public Operation customize(Operation operation, Components components, HandlerMethod route) {
        Takes takes = route.getMethodAnnotation(Takes.class);
        if (takes != null) {
            operation.setRequestBody(new RequestBody()
                    .required(true)
                    .description(takes.description())
                    .content(content(takes, components)));
        }
        GivesRecord gives = route.getMethodAnnotation(GivesRecord.class);
        if (gives != null) {
            Schema<?> answer = Schemas.refer(gives.value(), components);
            Schemas.refer(RecordHeader.class, components);
            recorded.add(Schemas.nameOf(answer));
            operation.addParametersItem(fields());
            boolean stores = route.hasMethodAnnotation(PostMapping.class);
            describeAnswers(operation.getResponses(), answer, stores);
            if (stores) {
                describeRetries(operation, Schemas.refer(Problem.class, components));
            }
        }
        return operation;
    }

    /** Puts the record fields into each answer itself, not an allOf, so that a generated client gets one plain class. */
    @Override
    public void customise(OpenAPI contract) {
        var schemas = contract.getComponents().getSchemas();
        Schema<?> header = schemas.remove(RecordHeader.class.getSimpleName());
        for (String name : recorded) {
            Schema<?> answer = requireNonNull(schemas.get(name));
            var properties = new LinkedHashMap<>(requireNonNull(header).getProperties());
            if (name.equals(Recommendation.class.getSimpleName())) {
                // A recommendation is a version of its workload, not a judgement against one.
                properties.remove("against");
            }
            properties.putAll(answer.getProperties());
            answer.setProperties(properties);
            header.getRequired().forEach(answer::addRequiredItem);
        }
    }

    private static Parameter fields() {
        return new QueryParameter()
                .name(GivesRecord.FIELDS)
                .description("Answers JSON with only these top-level fields, such as `summary,placements`, so even"
                        + " required ones may be absent. The stored record stays whole.")
                .required(false)
                .style(Parameter.StyleEnum.FORM)
                .explode(false)
                .schema(new ArraySchema().items(new StringSchema()));
    }

    /** A pre-flight has a 422 of its own, which the media type tells apart. */
    private static void describeRetries(Operation operation, Schema<?> problem) {
        operation.addParametersItem(new HeaderParameter()
                .name(IdempotencyKey.HEADER)
                .description("Any text that is new for each request, such as a UUID. Sent again with the same query and"
                        + " body, it gets the first answer and stores nothing. A dry run ignores it.")
                .required(false)
                .schema(new StringSchema()));
        ApiResponse refused =
                operation.getResponses().computeIfAbsent("422", status -> new ApiResponse().content(new Content()));
        refused.getContent().putAll(Schemas.content(MediaType.APPLICATION_PROBLEM_JSON_VALUE, problem));
        String reused = "A problem document, when the `Idempotency-Key` was first sent with another request.";
        refused.setDescription(refused.getDescription() == null ? reused : refused.getDescription() + " " + reused);
    }

    private static Content content(Takes takes, Components components) {
        Content content;
        Object example = takes.example();
        if (takes.value() == String.class) {
            content = Schemas.content(MediaType.TEXT_PLAIN_VALUE, new StringSchema());
        } else {
            boolean any = takes.value() == Object.class;
            content = Schemas.content(
                    JSON,
                    any ? new ObjectSchema().additionalProperties(true) : Schemas.refer(takes.value(), components));
            example = takes.example().isEmpty() ? "" : JsonMapper.shared().readValue(takes.example(), Map.class);
        }
        if (!takes.example().isEmpty()) {
            content.values().iterator().next().setExample(example);
        }
        return content;
    }

    /** Keeps the other media types and statuses that the route's own annotations declare. */
    private static void describeAnswers(ApiResponses responses, Schema<?> answer, boolean stores) {
        ApiResponse ok = responses.computeIfAbsent("200", status -> new ApiResponse());
        Content content = ok.getContent() == null ? new Content() : ok.getContent();
        content.putAll(Schemas.content(JSON, answer));
        content.forEach((type, body) -> body.setSchema(type.equals(JSON) ? answer : new StringSchema()));
        ok.content(content)
                .description(
                        stores
                                ? "A dry run, or the earlier record that this request repeats."
                                : "The record, byte for byte as it was first answered.");
        if (stores) {
            var location =
                    new Header().description("Where the record can be read.").schema(new StringSchema());
            responses.addApiResponse(
                    "201",
                    new ApiResponse()
                            .description("A new record.")
                            .content(content)
                            .addHeaderObject("Location", location));
        }
    }
}
