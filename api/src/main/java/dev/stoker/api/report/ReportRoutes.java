package dev.stoker.api.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.stoker.api.access.Caller;
import dev.stoker.api.record.RecordFinder;
import dev.stoker.db.RecordKind;
import dev.stoker.db.StoredRecord;
import dev.stoker.formats.report.CustomerReport;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(
        path = "/v1",
        produces = {MediaType.TEXT_HTML_VALUE, MediaType.TEXT_MARKDOWN_VALUE})
class ReportRoutes {

    /** A report carries its own style sheet, and neither loads nor runs anything. */
    private static final String CONTENT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none';"
            + " form-action 'none'; frame-ancestors 'none'";

    private final RecordFinder records;

    ReportRoutes(RecordFinder records) {
        this.records = records;
    }

    /**
     * Writes a recommendation as a report for the person who signs the order.
     *
     * @param id The record's id.
     * @param format The report's form; `html` if left out.
     */
    @GetMapping("/recommendations/{id}/report")
    ResponseEntity<String> getRecommendationReport(
            Caller caller, @PathVariable String id, @RequestParam(required = false) @Nullable ReportFormat format) {
        return report(records.find(caller, RecordKind.RECOMMENDATION, id), format);
    }

    /**
     * Writes a pre-flight as a report for the person who signs the order.
     *
     * @param id The record's id.
     * @param format The report's form; `html` if left out.
     */
    @GetMapping("/preflights/{id}/report")
    ResponseEntity<String> getPreflightReport(
            Caller caller, @PathVariable String id, @RequestParam(required = false) @Nullable ReportFormat format) {
        return report(records.find(caller, RecordKind.PREFLIGHT, id), format);
    }

    /**
     * Writes a quote as a report for the person who signs the order.
     *
     * @param id The record's id.
     * @param format The report's form; `html` if left out.
     */
    @GetMapping("/quotes/{id}/report")
    ResponseEntity<String> getQuoteReport(
            Caller caller, @PathVariable String id, @RequestParam(required = false) @Nullable ReportFormat format) {
        return report(records.find(caller, RecordKind.QUOTE, id), format);
    }

    private static ResponseEntity<String> report(StoredRecord stored, @Nullable ReportFormat format) {
        var report = CustomerReport.of(stored.answer());
        if (format == ReportFormat.MARKDOWN) {
            return ResponseEntity.ok()
                    .contentType(new MediaType(MediaType.TEXT_MARKDOWN, UTF_8))
                    .body(report.markdown());
        }
        return ResponseEntity.ok()
                .contentType(new MediaType(MediaType.TEXT_HTML, UTF_8))
                .header("Content-Security-Policy", CONTENT_POLICY)
                .body(report.html());
    }
}
