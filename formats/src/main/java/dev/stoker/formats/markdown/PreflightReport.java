package dev.stoker.formats.markdown;

import dev.stoker.text.Display;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A recorded pre-flight, for people.
 *
 * @param answer the record's JSON rather than today's types, since an older release may have written it
 */
public record PreflightReport(JsonNode answer) {

    /** GitHub refuses a comment of more than 65,536 characters. */
    private static final int MAX_CHARS = 60_000;

    public static PreflightReport of(byte[] answer) {
        return new PreflightReport(JsonMapper.shared().readTree(answer));
    }

    /** Whether the verdict should stop an apply. "Cannot tell" does. */
    public boolean blocks() {
        return !List.of("pass", "warn").contains(answer.path("verdict").asString(""));
    }

    /** A pull request's comment. */
    public String markdown() {
        List<String> lines = new ArrayList<>(List.of("## Storage pre-flight: " + text(answer, "verdict"), ""));
        lines.add(text(answer, "summary"));
        List<JsonNode> checks = answer.path("checks").valueStream().toList();
        section(
                lines,
                "To fix",
                checks.stream().filter(PreflightReport::needsFixing).map(check -> advice(check, "status")));
        section(lines, "Findings", answer.path("findings").valueStream().map(finding -> advice(finding, "severity")));
        table(
                lines,
                "Checks",
                List.of("Status", "Check", "Storage", "Required", "Provided"),
                checks.stream().map(PreflightReport::checkRow));
        table(
                lines,
                "Predictions",
                List.of("Prediction", "Value"),
                answer.path("prediction").propertyStream().map(PreflightReport::predictionRow));
        return withinLimit(lines) + '\n' + footer() + '\n';
    }

    private static boolean needsFixing(JsonNode check) {
        return List.of("fail", "unknown", "warn").contains(check.path("status").asString(""));
    }

    private static String advice(JsonNode item, String severityField) {
        return "- **%s, %s.** %s %s"
                .formatted(text(item, severityField), text(item, "id"), text(item, "message"), text(item, "fix"))
                .strip();
    }

    private static List<String> checkRow(JsonNode check) {
        return List.of(
                text(check, "status"),
                text(check, "id"),
                text(check, "storageName"),
                measure(check, "required"),
                measure(check, "provided"));
    }

    private static List<String> predictionRow(Map.Entry<String, JsonNode> prediction) {
        return List.of(Markdown.text(prediction.getKey()), measure(prediction.getValue(), "value"));
    }

    private static String measure(JsonNode holder, String field) {
        if (!holder.path(field).isNumber()) {
            return "";
        }
        double value = holder.path(field).doubleValue();
        return switch (holder.path("unit").asString("count")) {
            case "ratio" -> Display.percent(value);
            case "count" -> Display.number(value);
            default -> Display.number(value) + ' ' + text(holder, "unit");
        };
    }

    private static void section(List<String> lines, String heading, Stream<String> content) {
        List<String> body = content.toList();
        if (!body.isEmpty()) {
            lines.addAll(List.of("", "### " + heading, ""));
            lines.addAll(body);
        }
    }

    private static void table(List<String> lines, String heading, List<String> columns, Stream<List<String>> content) {
        List<List<String>> rows = new ArrayList<>(content.toList());
        if (!rows.isEmpty()) {
            rows.addAll(0, List.of(columns, Collections.nCopies(columns.size(), "---")));
        }
        section(lines, heading, rows.stream().map(cells -> "| " + String.join(" | ", cells) + " |"));
    }

    private static String withinLimit(List<String> lines) {
        var report = new StringBuilder();
        for (String line : lines) {
            if (report.length() + line.length() > MAX_CHARS) {
                return report + "\nThe rest is left out here. The JSON answer has it all.\n";
            }
            report.append(line).append('\n');
        }
        return report.toString();
    }

    private String footer() {
        return "Workload %s. Tier aimed at: %s; reached: %s. %s"
                .formatted(
                        text(answer, "workloadName"),
                        text(answer, "tier"),
                        answer.has("achievedTier") ? text(answer, "achievedTier") : "not known",
                        answer.has("id") ? "Record " + text(answer, "id") + '.' : "A dry run, which is not recorded.");
    }

    private static String text(JsonNode holder, String field) {
        return Markdown.text(holder.path(field).asString(""));
    }
}
