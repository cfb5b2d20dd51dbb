package dev.stoker.formats.report;

import static dev.stoker.formats.report.ReportTable.Cell.number;
import static dev.stoker.formats.report.ReportTable.Cell.words;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.stoker.formats.report.ReportBlock.Footnote;
import dev.stoker.formats.report.ReportBlock.Paragraph;
import dev.stoker.formats.report.ReportBlock.Point;
import dev.stoker.formats.report.ReportTable.Cell;
import dev.stoker.formats.report.ReportTable.Row;
import dev.stoker.text.Prose;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What a report says of a cluster's pools and members, and of reference designs. Each is empty for an answer without them. */
record ClusterSections(JsonNode answer) {

    /** Beyond this, a table for each member would bury the answer. */
    private static final int MOST_DETAILED = 12;

    private static final int NAMES_SHOWN = 6;

    boolean isCluster() {
        return answer.has("workloads");
    }

    Stream<JsonNode> members() {
        return answer.path("workloads").valueStream();
    }

    Stream<JsonNode> pools() {
        return answer.path("pools").valueStream();
    }

    /** A point for each pool: what it holds, and who drives each need. */
    Stream<Point> poolContents() {
        return pools().map(pool -> {
            Map<String, List<String>> byRole = pool.path("holds")
                    .valueStream()
                    .collect(groupingBy(
                            held -> ReportLabels.of(held.path("role")),
                            LinkedHashMap::new,
                            mapping(held -> held.path("workload").asString(""), toList())));
            Map<String, List<String>> byDriver = pool.path("drivenBy")
                    .propertyStream()
                    .collect(groupingBy(
                            need -> need.getValue().asString(""),
                            LinkedHashMap::new,
                            mapping(need -> ReportLabels.inSentence(need.getKey()), toList())));
            Stream<String> holds = byRole.entrySet().stream()
                    .map(role -> role.getKey() + " of " + Prose.list(role.getValue(), NAMES_SHOWN) + ".");
            Stream<String> drivers = byDriver.entrySet().stream()
                    .map(driver -> "The need for " + Prose.list(driver.getValue()) + " comes mostly from "
                            + driver.getKey() + ".");
            return Point.of(
                    pool.path("name").asString(""),
                    Stream.concat(holds, drivers).collect(joining(" ")));
        });
    }

    ReportSection sizedMembers() {
        return ReportSection.of(
                "The workloads",
                ReportTable.of(
                        "",
                        List.of("Workload", "Copies", "What one copy needs alone"),
                        members()
                                .map(member -> Row.of(
                                        name(member),
                                        number(member.path("count").asString("")),
                                        words(member.path("summary").asString(""))))));
    }

    ReportSection judgedMembers() {
        List<String> ids = List.of("goodput", "checkpointSaveTime", "restoreTime", "coldStartTime");
        return ReportSection.of(
                "Effect on each workload",
                ReportTable.of(
                        "",
                        Stream.concat(Stream.of("Workload"), ids.stream().map(ReportLabels::of))
                                .toList(),
                        members()
                                .map(member -> Row.of(
                                        name(member),
                                        ids.stream()
                                                .map(id ->
                                                        number(ReportNumbers.figure(member.path("prediction"), id)))))),
                new Footnote(
                        isCluster() ? "These are for one copy, while the other workloads take their average." : ""));
    }

    ReportSection assumedForMembers() {
        Stream<ReportBlock> tables = members()
                .limit(MOST_DETAILED)
                .map(member ->
                        RecordSections.assumed("For " + member.path("name").asString(""), member));
        var rest = new Footnote(
                answer.path("workloads").size() > MOST_DETAILED ? "The JSON answer has the other workloads'." : "");
        return new ReportSection(
                "What was assumed for each workload",
                Stream.concat(tables, Stream.of(rest)).toList());
    }

    ReportSection references() {
        var columns = new TierColumns(answer.path("tier").asString(""));
        Stream<ReportBlock> blocks = answer.path("references")
                .valueStream()
                .flatMap(design -> Stream.of(
                        columns.table(
                                "",
                                design.path("name").asString(""),
                                Stream.of("read", "write")
                                        .map(direction -> columns.row(
                                                words(ReportLabels.of(direction)),
                                                tier -> ReportNumbers.figure(design.path(tier), direction)))),
                        new Paragraph(design.path("why").asString("")),
                        new Footnote("Source: " + design.path("source").asString("") + ".")));
        return new ReportSection("Beside a reference design", blocks.toList());
    }

    /** The members that a check or an item is for, after a space; empty if it is for all. */
    static String forMembers(JsonNode holder) {
        List<String> names =
                holder.path("workloads").valueStream().map(JsonNode::asString).toList();
        return names.isEmpty() ? "" : " for " + Prose.list(names, NAMES_SHOWN);
    }

    private static Cell name(JsonNode member) {
        return words(member.path("name").asString("")).strongIf(true);
    }
}
