package dev.stoker.cli.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoker.cli.terminal.Terminal;
import dev.stoker.input.document.Documents;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

class AnswerTextTest {

    @Test
    void figuresPredictionsAndFindingsThatAreNewAreShown() {
        JsonNode answer = json("""
                summary: Buy this.
                figures: {newFigure: {value: 1500, unit: GB}}
                predictions: {better: {newShare: {value: 0.9995, unit: ratio}}}
                findings: [{id: new-finding, severity: warning, message: It is slow., fix: Speed it up.}]
                """);
        var page = new TextPage(false, false);

        RecommendationText.write(answer, page);

        assertThat(page.render())
                .startsWith("Buy this.\n")
                .contains(
                        "newFigure  1.5 TB",
                        "newShare   99.95%",
                        "warning: new-finding\n  It is slow.\n  Fix: Speed it up.");
    }

    @Test
    void aNameThatIsTooLongForItsLineIsBrokenBetweenItsParts() {
        var lines = new TextLayout(false).paragraph("shared-filesystem", Terminal.COLUMNS - 12, 0, TextStyle.BOLD);

        assertThat(lines).map(String::strip).containsExactly("shared-", "filesystem");
    }

    @Test
    void aLongAnswerKeepsItsWorstChecksAndSaysWhatIsLeftOut() {
        ObjectNode answer = (ObjectNode) json("{verdict: fail, summary: Too slow., tier: best}");
        ArrayNode checks = answer.putArray("checks");
        for (int at = 0; at < 200; at++) {
            checks.addObject()
                    .put("id", "check" + at)
                    .put("status", "fail")
                    .put("storageName", "x".repeat(150))
                    .put("message", "word ".repeat(40) + "The job stops.")
                    .put("fix", "Fix number " + at + ".");
        }
        var screen = new TextPage(false, false);
        var whole = new TextPage(false, true);

        PreflightText.write(answer, screen);
        PreflightText.write(answer, whole);

        assertThat(screen.render().lines()).hasSizeBetween(50, 60).allMatch(line -> line.length() <= 100);
        assertThat(screen.render())
                .contains("The job stops.", "Fix number 0.", " more\n", "--all shows it", "Verdict: fail");
        assertThat(whole.render()).contains("Fix number 199.").doesNotContain("--all");
    }

    @Test
    void anAnswersOwnTextCannotControlTheTerminal() {
        ObjectNode answer = (ObjectNode) json("{against: {version: 2, recommendationId: abc}}");
        String name = "a\033[2J\u009b\r\u202eb";
        answer.put("summary", name).put("workloadName", name).put("verdict", name);
        answer.putArray("checks")
                .addObject()
                .put("id", name)
                .put("status", "fail")
                .put("fix", name);
        var page = new TextPage(false, false);

        PreflightText.write(answer, page);
        AnswerText.origin(answer, Optional.empty(), page);

        assertThat(page.render())
                .doesNotContain("\033", "\u009b", "\r", "\u202e")
                .contains("Against version 2 of a\\u001b[2J");
    }

    @Test
    void printableJsonMeansTheSame() {
        String json = "{\"name\":\"a\u009b\u007f\u202eb\"}";

        assertThat(Terminal.printable(json)).isASCII();
        assertThat(json(Terminal.printable(json))).isEqualTo(json(json));
    }

    @Test
    void aQuoteSaysWhatHasNoPriceAndWhatWasNotPlacedAsRecommended() {
        JsonNode answer = json("""
                currency: USD
                options:
                  - provider: aws
                    tier: good
                    items:
                      - {roles: [dataset], resource: aws_x, count: 2, attributes: {size: 5}, insteadOf: [{role: dataset, storageKind: object-storage, why: It is too slow.}]}
                """);
        var page = new TextPage(false, false);

        QuoteText.write(answer, null, page);

        assertThat(page.render())
                .contains("aws.good  no price", "2 x aws_x: size=5", "dataset, not on object-storage: It is too slow.");
    }

    @Test
    void anIdIsNarrowedByTheNamesAboveIt() {
        JsonNode answer = json("""
                placements:
                  dataset: {needs: {read: {value: 1, unit: GB/s, formula: one, rule: first}}}
                  checkpoints: {needs: {read: {value: 2, unit: GB/s, formula: two, rule: second}}}
                rules: [{id: first, title: First, source: A}, {id: second, title: Second, source: B}]
                """);
        var page = new TextPage(false, true);

        Explanation.write(answer, "checkpoints.read", page);

        assertThat(page.render()).isEqualTo("""
                placements.checkpoints.needs.read: 2 GB/s
                  formula: two
                  rule: second

                Rule second
                  Second
                  Source: B
                """);
    }

    private static JsonNode json(String text) {
        return Documents.read(text.getBytes(UTF_8));
    }
}
