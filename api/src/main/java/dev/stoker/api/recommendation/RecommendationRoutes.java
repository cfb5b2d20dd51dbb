package dev.stoker.api.recommendation;

import dev.stoker.advisor.Advisor;
import dev.stoker.api.access.Caller;
import dev.stoker.api.http.GivesRecord;
import dev.stoker.api.http.RawBody;
import dev.stoker.api.http.Takes;
import dev.stoker.api.record.RecordFinder;
import dev.stoker.api.record.Recorder;
import dev.stoker.db.RecordKind;
import dev.stoker.evaluation.recommend.Recommendation;
import dev.stoker.formats.request.Decisions;
import dev.stoker.input.document.Documents;
import dev.stoker.rules.workload.WorkloadSpec;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(path = "/v1/recommendations", produces = MediaType.APPLICATION_JSON_VALUE)
class RecommendationRoutes {

    private static final String EXAMPLE = """
            {"name": "llama70", "model": {"parameters": "70B"}, "cluster": {"nodes": 16},
             "dataset": {"size": "60 TB"}, "training": {"checkpoint": {"interval": "1h"}}}""";

    private final Decisions decisions;
    private final Recorder recorder;
    private final RecordFinder records;

    RecommendationRoutes(Advisor advisor, Recorder recorder, RecordFinder records) {
        this.decisions = new Decisions(advisor);
        this.recorder = recorder;
        this.records = records;
    }

    /**
     * Sizes a workload.
     *
     * <p>The answer is stored as the workload's next version, unless the spec and the rules are those of its latest.
     *
     * @param dryRun Answers without storing anything.
     */
    @PostMapping
    @Takes(value = WorkloadSpec.class, description = "The workload, as JSON or YAML.", example = EXAMPLE)
    @GivesRecord(Recommendation.class)
    ResponseEntity<byte[]> createRecommendation(
            Caller caller, RawBody body, @RequestParam(defaultValue = "false") boolean dryRun) {
        return recorder.record(caller, body, dryRun, () -> decisions.recommend(Documents.read(body.bytes())))
                .response();
    }

    /**
     * Reads a recommendation.
     *
     * @param id The record's id.
     */
    @GetMapping("/{id}")
    @GivesRecord(Recommendation.class)
    ResponseEntity<byte[]> getRecommendation(Caller caller, @PathVariable String id) {
        return records.read(caller, RecordKind.RECOMMENDATION, id).response();
    }
}
