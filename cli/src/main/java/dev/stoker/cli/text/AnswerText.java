package dev.stoker.cli.text;

import static dev.stoker.cli.text.AnswerValues.measure;
import static dev.stoker.cli.text.AnswerValues.text;

import dev.stoker.cli.text.TextSection.Priority;
import dev.stoker.text.Display;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** The parts that the text of every kind of answer has. All work from JSON, which another release may have written. */
public final class AnswerText {

    private AnswerText() {}

    /** Which stored workload was judged, and where the answer is kept. */
    public static void origin(JsonNode answer, Optional<String> link, TextPage page) {
        JsonNode against = answer.path("against");
        if (against.isObject()) {
            page.paragraph(
                    Priority.ANSWER,
                    "Against version %s of %s (recommendation %s)."
                            .formatted(
                                    text(against, "version"),
                                    text(answer, "workloadName"),
                                    text(against, "recommendationId")),
                    TextStyle.PLAIN);
        }
        link.ifPresent(url -> page.footer("Record: " + url));
    }

    /** Errors and warnings with their fixes. Mere notes are only named, unless the page is whole. */
    static void findings(JsonNode findings, TextPage page) {
        Map<Boolean, List<JsonNode>> notes = findings.valueStream()
                .collect(Collectors.partitioningBy(
                        finding -> !page.whole() && text(finding, "severity").equals("info")));
        page.add(
                Priority.WARNING,
                "",
                notes.getOrDefault(false, List.of()).stream()
                        .map(finding -> advice(finding, text(finding, "severity"), page))
                        .toList());
        String named = notes.getOrDefault(true, List.of()).stream()
                .map(finding -> text(finding, "id"))
                .distinct()
                .collect(Collectors.joining(", "));
        page.paragraph(Priority.TABLE, named.isEmpty() ? "" : "Notes: " + named + ".", TextStyle.PLAIN);
    }

    /** A finding or a check: what is wrong, what that does to the job, and the fix. */
    static List<String> advice(JsonNode item, String severity, TextPage page) {
        TextLayout layout = page.layout();
        List<String> lines =
                new ArrayList<>(layout.paragraph(severity + ": " + text(item, "id"), 0, 2, TextStyle.of(severity)));
        lines.addAll(layout.paragraph(text(item, "message"), 2, 2, TextStyle.PLAIN));
        if (item.has("fix")) {
            lines.addAll(layout.paragraph("Fix: " + text(item, "fix"), 2, 2, TextStyle.PLAIN));
        }
        return lines;
    }

    /** A map of named measures, in columns of two. */
    static void measures(Priority priority, String heading, JsonNode measures, TextPage page) {
        List<Map.Entry<String, JsonNode>> all = List.copyOf(measures.properties());
        List<List<String>> rows = new ArrayList<>();
        for (int at = 0; at < all.size(); at += 2) {
            Map.Entry<String, JsonNode> left = all.get(at);
            Map.Entry<String, JsonNode> right =
                    at + 1 < all.size() ? all.get(at + 1) : Map.entry("", measures.path(-1));
            rows.add(List.of(left.getKey(), figure(left), right.getKey(), figure(right)));
        }
        page.table(priority, List.of(heading, "", "", ""), rows);
    }

    /** An answer counts tokens in ops/s, but they are no operations. */
    private static String figure(Map.Entry<String, JsonNode> figure) {
        return figure.getKey().equals("tokensPerSecond")
                ? AnswerValues.number(figure.getValue().path("value"), "tokens/s")
                : measure(figure.getValue());
    }

    /** A reader must know that the answer rests on values that they did not give. */
    static void assumptions(JsonNode answer, TextPage page) {
        JsonNode assumed = answer.path("assumptions");
        if (page.whole()) {
            page.table(
                    Priority.BACKGROUND,
                    List.of("Assumed", "Value", "Why"),
                    assumed.valueStream()
                            .map(each -> List.of(text(each, "field"), text(each, "value"), text(each, "why")))
                            .toList());
        } else if (!assumed.isEmpty()) {
            page.footer("Assumed " + Display.count(assumed.size(), "values")
                    + ", which --all lists. --explain ID gives a formula, its rule and its source.");
        }
    }
}
