package dev.stoker.cli.command;

import dev.stoker.cli.backend.Backend;
import dev.stoker.cli.input.RequestDocument;
import dev.stoker.cli.text.RecommendationText;
import dev.stoker.cli.text.TextPage;
import picocli.CommandLine.Command;
import tools.jackson.databind.JsonNode;

/** Sizes a workload. */
@Command(
        name = "size",
        description = "Says what storage a workload needs, and where its data belongs.",
        footer = {
            "%nExamples:",
            "  stoker size job.yaml",
            "  stoker size job.yaml --explain checkpointWrite",
            "  stoker size job.yaml --format html > report.html"
        })
public final class SizeCommand extends AnswerCommand {

    @Override
    byte[] ask(Backend backend, RequestDocument request) {
        return request.locateErrors(() -> backend.recommend(request.json()));
    }

    @Override
    void describe(JsonNode answer, TextPage page) {
        RecommendationText.write(answer, page);
    }
}
