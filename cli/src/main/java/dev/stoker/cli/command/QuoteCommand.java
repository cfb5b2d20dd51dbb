package dev.stoker.cli.command;

import dev.stoker.cli.backend.Backend;
import dev.stoker.cli.input.RequestDocument;
import dev.stoker.cli.text.QuoteText;
import dev.stoker.cli.text.TextPage;
import dev.stoker.formats.quote.QuoteCsv;
import dev.stoker.formats.quote.StoredQuote;
import dev.stoker.rules.storage.ProviderId;
import dev.stoker.rules.storage.Tier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** Quotes a workload. */
@Command(
        name = "quote",
        description = "Finds the cheapest storage to order, for each provider and tier.",
        footer = {
            "%nExamples:",
            "  stoker quote job.yaml",
            "  stoker quote job.yaml --provider aws --provider gcp --format csv > quote.csv",
            "  stoker quote job.yaml --region eu-west-1,westeurope --currency EUR --policy policy",
            "  stoker quote job.yaml --provider gcp --tier better --format hcl > storage.tf",
            "  stoker quote job.yaml --tune checkpoint.mode,checkpoint.interval --tuned --format hcl"
        })
public final class QuoteCommand extends AnswerCommand {

    @Option(
            names = "--provider",
            paramLabel = "PROVIDER",
            split = ",",
            order = 1,
            completionCandidates = NamedOptions.Providers.class,
            description =
                    "Any of ${COMPLETION-CANDIDATES}, or one that the policy adds. If left out, the workload's own, or all clouds.")
    List<ProviderId> providers = new ArrayList<>();

    @Option(
            names = "--region",
            paramLabel = "REGION",
            split = ",",
            order = 1,
            description = "The regions to compare. If left out, the workload's own, or each provider's main one.")
    List<String> regions = new ArrayList<>();

    @Option(
            names = "--currency",
            paramLabel = "CODE",
            order = 5,
            description = "The currency of costs, such as EUR. Any but USD needs a rate in the policy's prices.yaml.")
    @Nullable
    String currency;

    @Option(
            names = "--tier",
            paramLabel = "TIER",
            order = 2,
            completionCandidates = NamedOptions.Tiers.class,
            description = "The tier whose items text and hcl give. If left out, the recommended one.")
    @Nullable
    Tier tier;

    @Option(
            names = "--tune",
            paramLabel = "SETTING",
            split = ",",
            order = 3,
            description = "A setting to tune, stated or not, such as checkpoint.interval, or none. If left out,"
                    + " those that the spec does not state.")
    List<String> tune = new ArrayList<>();

    @Option(names = "--tuned", order = 4, description = "Gives the tuned entries in csv, and the best of them in hcl.")
    boolean tuned;

    @Override
    byte[] ask(Backend backend, RequestDocument request) {
        if (tune.equals(List.of("none"))) {
            request.json().putArray("tune");
        } else {
            request.put("tune", "--tune", tune);
        }
        request.put("providers", "--provider", providers);
        request.put("regions", "--region", regions);
        request.put("currency", "--currency", currency);
        return request.locateErrors(() -> backend.quote(request.json()));
    }

    @Override
    void describe(JsonNode answer, TextPage page) {
        QuoteText.write(answer, tier, page);
    }

    @Override
    Map<OutputFormat, Function<byte[], String>> ownFormats(Backend backend) {
        return Map.of(
                OutputFormat.CSV,
                        quote -> QuoteCsv.of(tuned ? StoredQuote.of(quote).tuned() : StoredQuote.of(quote)),
                OutputFormat.HCL, quote -> backend.terraform(quote, tier, tuned));
    }
}
