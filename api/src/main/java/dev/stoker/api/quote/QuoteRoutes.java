package dev.stoker.api.quote;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.stoker.advisor.Advisor;
import dev.stoker.api.access.Caller;
import dev.stoker.api.admission.Lane;
import dev.stoker.api.admission.RunsIn;
import dev.stoker.api.http.Accepts;
import dev.stoker.api.http.GivesRecord;
import dev.stoker.api.http.RawBody;
import dev.stoker.api.http.Takes;
import dev.stoker.api.record.RecordFinder;
import dev.stoker.api.record.Recorded;
import dev.stoker.api.record.Recorder;
import dev.stoker.api.record.Workloads;
import dev.stoker.db.RecordKind;
import dev.stoker.evaluation.quote.Quote;
import dev.stoker.formats.quote.QuoteCsv;
import dev.stoker.formats.quote.QuoteTerraform;
import dev.stoker.formats.quote.StoredQuote;
import dev.stoker.formats.request.Decisions;
import dev.stoker.formats.request.QuoteRequest;
import dev.stoker.input.document.Documents;
import dev.stoker.input.document.InvalidInput;
import dev.stoker.input.spec.KnownRegions;
import dev.stoker.rules.storage.ProviderId;
import dev.stoker.rules.storage.Tier;
import io.swagger.v3.oas.annotations.Parameter;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(
        path = "/v1/quotes",
        produces = {MediaType.APPLICATION_JSON_VALUE, "text/csv"})
class QuoteRoutes {

    private static final MediaType CSV = new MediaType("text", "csv", UTF_8);
    private static final String EXAMPLE = """
            {"workload": {"model": {"parameters": "70B"}, "cluster": {"nodes": 8}, "dataset": {"size": "20 TB"},
               "training": {"duration": "30 days"}},
             "providers": ["aws", "gcp"]}""";

    private final Advisor advisor;
    private final Decisions decisions;
    private final Workloads workloads;
    private final Recorder recorder;
    private final RecordFinder records;

    QuoteRoutes(Advisor advisor, Workloads workloads, Recorder recorder, RecordFinder records) {
        this.advisor = advisor;
        this.decisions = new Decisions(advisor);
        this.workloads = workloads;
        this.recorder = recorder;
        this.records = records;
    }

    /**
     * Quotes the cheapest storage that can be ordered, for each provider and tier.
     *
     * <p>`Accept: text/csv` gives the line items.
     *
     * @param dryRun Answers without storing anything.
     * @param tuned With `Accept: text/csv`, gives the lines of the tuned entries in place of the tiers'.
     */
    @PostMapping
    @Takes(
            value = QuoteRequest.class,
            description = "The workload and the providers, as JSON or YAML.",
            example = EXAMPLE)
    @GivesRecord(Quote.class)
    @RunsIn(Lane.QUOTES)
    ResponseEntity<byte[]> createQuote(
            Caller caller,
            RawBody body,
            @RequestParam(defaultValue = "false") boolean dryRun,
            @RequestParam(defaultValue = "false") boolean tuned,
            @Parameter(hidden = true) @RequestHeader HttpHeaders headers) {
        Recorded quote = recorder.record(
                caller, body, dryRun, () -> decisions.quote(Documents.read(body.bytes()), workloads.of(caller)));
        return respond(quote, headers, tuned);
    }

    /**
     * Reads a quote, with the prices of the day that it was given.
     *
     * <p>`Accept: text/csv` gives the line items.
     *
     * @param id The record's id.
     * @param tuned With `Accept: text/csv`, gives the lines of the tuned entries in place of the tiers'.
     */
    @GetMapping("/{id}")
    @GivesRecord(Quote.class)
    ResponseEntity<byte[]> getQuote(
            Caller caller,
            @PathVariable String id,
            @RequestParam(defaultValue = "false") boolean tuned,
            @Parameter(hidden = true) @RequestHeader HttpHeaders headers) {
        return respond(records.read(caller, RecordKind.QUOTE, id), headers, tuned);
    }

    /**
     * Writes one option of a quote as Terraform.
     *
     * <p>Each resource has a `stoker-role` tag, by which a pre-flight of its plan finds it.
     *
     * @param id The record's id.
     * @param provider The option's provider; if left out, the recommended one's, or the only one that was quoted.
     * @param tier The option's tier; if left out, the recommended one's.
     * @param tuned Writes the provider's tuned entry in place of a tier; with no provider, the one that pays best.
     * @param region The option's region; if left out, the recommended one's, or the provider's only one.
     */
    @GetMapping(path = "/{id}/terraform", produces = MediaType.TEXT_PLAIN_VALUE)
    ResponseEntity<String> getQuoteTerraform(
            Caller caller,
            @PathVariable String id,
            @RequestParam(required = false) @Nullable ProviderId provider,
            @RequestParam(required = false) @Nullable Tier tier,
            @RequestParam(defaultValue = "false") boolean tuned,
            @RequestParam(required = false) @Nullable String region) {
        var quote = StoredQuote.of(records.find(caller, RecordKind.QUOTE, id).answer());
        KnownRegions known = advisor.offerings().regions().known();
        if (provider != null
                && !known.providers().contains(provider)
                && quote.sites().stream().noneMatch(site -> site.provider().equals(provider.id()))) {
            throw new InvalidInput("provider", known.whyUnknown());
        }
        return ResponseEntity.ok()
                .contentType(new MediaType(MediaType.TEXT_PLAIN, UTF_8))
                .body(new QuoteTerraform(advisor.offerings(), quote, quote.option(provider, region, tier, tuned))
                        .text());
    }

    /** Works from the record's bytes, so that a repeat's lines are the first one's. */
    private static ResponseEntity<byte[]> respond(Recorded recorded, HttpHeaders request, boolean tuned) {
        var response = recorded.status().varyBy(HttpHeaders.ACCEPT);
        if (!Accepts.overJson(request, CSV)) {
            return response.contentType(MediaType.APPLICATION_JSON).body(recorded.json());
        }
        var quote = StoredQuote.of(recorded.json());
        return response.contentType(CSV)
                .header(
                        HttpHeaders.CONTENT_DISPOSITION,
                        ContentDisposition.attachment()
                                .filename("quote.csv")
                                .build()
                                .toString())
                .body(QuoteCsv.of(tuned ? quote.tuned() : quote).getBytes(UTF_8));
    }
}
