package dev.stoker.api.contract;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.openapitools.openapidiff.core.OpenApiCompare;
import org.openapitools.openapidiff.core.compare.OpenApiDiffOptions;
import org.openapitools.openapidiff.core.model.ChangedOpenApi;
import tools.jackson.databind.JsonNode;

/** What a later contract breaks for the clients of an earlier one. docs/clients.md has the promise. */
final class BreakingChanges {

    /** Callers decide on these, so a new value would be a case that they do not handle. */
    private static final Set<String> CLOSED_ENUMS =
            Set.of("Tier", "AchievedTier", "Verdict", "CheckStatus", "Severity");

    private BreakingChanges() {}

    static List<String> between(JsonNode earlier, JsonNode later) {
        List<String> breaks = new ArrayList<>(incompatibleRoutes(earlier, later));
        Set<String> lost = new TreeSet<>(names(earlier));
        lost.removeAll(names(later));
        lost.forEach(name -> breaks.add("Gone: " + name));
        earlier.at("/components/schemas").forEachEntry((name, before) -> {
            JsonNode after = later.at("/components/schemas").path(name);
            if (CLOSED_ENUMS.contains(name) && differ(before, after, "enum")) {
                breaks.add("Other values: " + name);
            }
            // Not even an answer may gain one, since old records are served as they were stored.
            if (differ(before, after, "required")) {
                breaks.add("Other required fields: " + name);
            }
        });
        return breaks;
    }

    private static List<String> incompatibleRoutes(JsonNode earlier, JsonNode later) {
        var options = OpenApiDiffOptions.builder()
                .configProperty("incompatible.response.enum.increased", "false")
                .build();
        ChangedOpenApi diff = OpenApiCompare.fromContents(earlier.toString(), later.toString(), null, options);
        List<String> routes = new ArrayList<>();
        diff.getMissingEndpoints().forEach(route -> routes.add(route.getMethod() + " " + route.getPathUrl()));
        diff.getChangedOperations().stream()
                .filter(route -> route.isIncompatible())
                .forEach(route -> routes.add(route.getHttpMethod() + " " + route.getPathUrl()));
        return routes.stream().map(route -> "Incompatible: " + route).toList();
    }

    /**
     * openapi-diff lets these go. But Stoker refuses a field that it does not know, and the others name a generated
     * client's classes and methods.
     */
    private static Set<String> names(JsonNode contract) {
        Set<String> names = new HashSet<>();
        contract.at("/components/schemas").forEachEntry((name, schema) -> {
            names.add(name);
            schema.path("properties").propertyNames().forEach(field -> names.add(name + "." + field));
            schema.path("enum").forEach(value -> names.add(name + "." + value.asString()));
        });
        for (JsonNode route : contract.get("paths").findParents("operationId")) {
            names.add(route.at("/tags/0").asString() + "."
                    + route.get("operationId").asString());
        }
        return names;
    }

    private static boolean differ(JsonNode before, JsonNode after, String list) {
        return !Set.copyOf(before.path(list).values())
                .equals(Set.copyOf(after.path(list).values()));
    }
}
