package dev.stoker.api.report;

import static java.util.Objects.requireNonNull;

import dev.stoker.api.http.GivesRecord;
import dev.stoker.formats.request.RecordHeader;
import dev.stoker.input.document.InputError;
import dev.stoker.input.document.InvalidInput;
import dev.stoker.text.Spelling;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.http.server.ServerHttpRequest;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.mvc.method.annotation.ResponseBodyAdvice;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Serves {@code ?fields=} on every route that has {@link GivesRecord}. The names are checked before the route runs, so
 * that a mistyped one stores nothing, and the answer is cut down after it, so that the record stays whole.
 */
@ControllerAdvice
class FieldSelection implements WebMvcConfigurer, HandlerInterceptor, ResponseBodyAdvice<byte[]> {

    private static final String ATTRIBUTE = FieldSelection.class.getName();

    /** Writes each number with the digits that the record has. */
    private static final JsonMapper EXACT = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .build();

    private record Selected(List<String> names) {}

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (handler instanceof HandlerMethod route && route.hasMethodAnnotation(GivesRecord.class)) {
            String[] lists = request.getParameterValues(GivesRecord.FIELDS);
            if (lists != null) {
                Class<?> answer = requireNonNull(route.getMethodAnnotation(GivesRecord.class))
                        .value();
                request.setAttribute(ATTRIBUTE, select(String.join(",", lists), answer));
            }
        }
        return true;
    }

    @Override
    public boolean supports(MethodParameter returnType, Class<? extends HttpMessageConverter<?>> converter) {
        return returnType.hasMethodAnnotation(GivesRecord.class);
    }

    @Override
    public byte @Nullable [] beforeBodyWrite(
            byte @Nullable [] body,
            MethodParameter returnType,
            MediaType contentType,
            Class<? extends HttpMessageConverter<?>> converter,
            ServerHttpRequest request,
            ServerHttpResponse response) {
        if (body != null
                && contentType.equalsTypeAndSubtype(MediaType.APPLICATION_JSON)
                && request.getAttributes().get(ATTRIBUTE) instanceof Selected selected) {
            return EXACT.writeValueAsBytes(
                    EXACT.readValue(body, ObjectNode.class).retain(selected.names()));
        }
        return body;
    }

    private static Selected select(String list, Class<?> answer) {
        List<String> known = Stream.of(RecordHeader.class, answer)
                .flatMap(type -> Stream.of(type.getRecordComponents()))
                .map(RecordComponent::getName)
                .toList();
        List<String> names = Stream.of(list.split(",", -1))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        if (names.isEmpty()) {
            throw new InvalidInput(GivesRecord.FIELDS, "Name at least one field, such as summary.");
        }
        List<InputError> errors = names.stream()
                .filter(name -> !known.contains(name))
                .limit(known.size())
                .map(name -> new InputError(GivesRecord.FIELDS, unknown(name, known)))
                .toList();
        if (!errors.isEmpty()) {
            throw new InvalidInput(errors);
        }
        return new Selected(names);
    }

    private static String unknown(String name, List<String> known) {
        String outermost = name.split("\\.", -1)[0];
        return '"' + Spelling.excerpt(name) + "\" is not a top-level field of this answer. "
                + Spelling.suggest(outermost, known);
    }
}
