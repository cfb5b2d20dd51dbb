package dev.stoker.api.audit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Compares two answers, value by value. */
final class Changes {

    /** Fields that tell a list's items apart, so that one new finding is one change and does not shift the rest. */
    private static final List<String> ITEM_KEYS = List.of("id", "field", "storageKind", "rule", "name");

    /** These differ between any two records, or repeat the spec. */
    private static final List<String> RECORD_FIELDS =
            List.of("id", "kind", "workloadName", "version", "createdAt", "hash", "previousHash", "labels");

    private static final JsonMapper EXACT = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();

    private final List<Change> found = new ArrayList<>();

    private Changes() {}

    /** In the order of the later answer, and within each object what is gone comes last. */
    static List<Change> between(byte[] from, byte[] to) {
        var changes = new Changes();
        changes.compare("", content(from), content(to));
        return changes.found;
    }

    private static JsonNode content(byte[] answer) {
        return ((ObjectNode) EXACT.readTree(answer)).remove(RECORD_FIELDS);
    }

    private void compare(String path, @Nullable JsonNode from, @Nullable JsonNode to) {
        if (from == null || to == null) {
            found.add(new Change(path, from, to));
        } else if (from.isObject() && to.isObject()) {
            compareParts(path, fields(from), fields(to));
        } else if (from.isArray() && to.isArray()) {
            Optional<String> key = ITEM_KEYS.stream()
                    .filter(name -> identifies(name, from) && identifies(name, to))
                    .findFirst();
            compareParts(path, items(from, key), items(to, key));
        } else if (!sameValue(from, to)) {
            found.add(new Change(path, from, to));
        }
    }

    private static boolean sameValue(JsonNode from, JsonNode to) {
        boolean numbers = from.isNumber() && to.isNumber();
        return numbers ? from.decimalValue().compareTo(to.decimalValue()) == 0 : from.equals(to);
    }

    private void compareParts(String path, Map<String, JsonNode> from, Map<String, JsonNode> to) {
        Set<String> steps = new LinkedHashSet<>(to.keySet());
        steps.addAll(from.keySet());
        for (String step : steps) {
            compare(
                    path.isEmpty() && step.startsWith(".") ? step.substring(1) : path + step,
                    from.get(step),
                    to.get(step));
        }
    }

    private static Map<String, JsonNode> fields(JsonNode object) {
        Map<String, JsonNode> bySteps = new LinkedHashMap<>();
        object.forEachEntry((name, value) -> bySteps.put(name.contains(".") ? "[" + name + "]" : "." + name, value));
        return bySteps;
    }

    private static Map<String, JsonNode> items(JsonNode list, Optional<String> key) {
        Map<String, JsonNode> bySteps = new LinkedHashMap<>();
        for (JsonNode item : list) {
            bySteps.put(
                    "[" + (key.isPresent() ? item.get(key.get()).asString() : Integer.toString(bySteps.size())) + "]",
                    item);
        }
        return bySteps;
    }

    private static boolean identifies(String key, JsonNode list) {
        return list.valueStream()
                        .map(item -> item.path(key))
                        .filter(JsonNode::isString)
                        .distinct()
                        .count()
                == list.size();
    }
}
