package dev.stoker.cli.input;

import dev.stoker.cli.terminal.CommandFailure;
import dev.stoker.formats.request.AnswerJson;
import dev.stoker.input.document.Documents;
import dev.stoker.input.document.InputError;
import dev.stoker.input.document.InvalidInput;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A request that is put together from files and options. It remembers where each field came from, for its errors. */
public final class RequestDocument {

    private final ObjectNode json = JsonNodeFactory.instance.objectNode();
    private final Map<String, Function<InputError, String>> describers = new HashMap<>();

    public ObjectNode json() {
        return json;
    }

    /** Sets a field to the whole of a file. */
    public void put(String field, InputFile file, JsonNode document) {
        json.set(field, document);
        describers.put(field, error -> {
            String within = error.field().substring(field.length()).replaceFirst("^\\.", "");
            return file.describe(new InputError(within, error.message()));
        });
    }

    /** Copies a field that a file has under the same name. */
    public void copy(String field, InputFile file, JsonNode document) {
        json.set(field, document.path(field));
        describers.put(field, file::describe);
    }

    /** Sets a field to an option's value, unless the option was not given. */
    public void put(String field, String option, @Nullable Object value) {
        if (value != null && !(value instanceof List<?> list && list.isEmpty())) {
            json.set(field, Documents.read(AnswerJson.write(List.of(value))).get(0));
            describers.put(field, error -> option + ": " + error.message());
        }
    }

    /** Runs work on this request, and gives each of its errors the file or option that it is in. */
    public <T> T locateErrors(Supplier<T> work, Function<InputError, String> elsewhere) {
        try {
            return work.get();
        } catch (InvalidInput invalid) {
            throw CommandFailure.badInput(invalid.errors().stream()
                    .map(error -> describe(error, elsewhere))
                    .collect(Collectors.joining("\n")));
        }
    }

    public <T> T locateErrors(Supplier<T> work) {
        return locateErrors(work, error -> String.valueOf(new InvalidInput(List.of(error)).getMessage()));
    }

    private String describe(InputError error, Function<InputError, String> elsewhere) {
        return describers.entrySet().stream()
                .filter(source -> FieldLines.startsWith(error.field(), source.getKey()))
                .map(Map.Entry::getValue)
                .findAny()
                .orElse(elsewhere)
                .apply(error);
    }
}
