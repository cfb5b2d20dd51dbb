package dev.stoker.api.preflight;

import dev.stoker.api.access.Caller;
import dev.stoker.api.admission.Lane;
import dev.stoker.api.admission.RunsIn;
import dev.stoker.api.http.GivesRecord;
import dev.stoker.api.http.RawBody;
import dev.stoker.api.http.Takes;
import dev.stoker.api.record.RecordFinder;
import dev.stoker.db.RecordKind;
import dev.stoker.evaluation.preflight.Preflight;
import dev.stoker.formats.request.PlanFormat;
import dev.stoker.formats.request.PreflightRequest;
import io.swagger.v3.oas.annotations.Parameter;
import java.util.List;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(
        path = "/v1/preflights",
        produces = {MediaType.APPLICATION_JSON_VALUE, MediaType.TEXT_MARKDOWN_VALUE})
class PreflightRoutes {

    /** The parameters of a plan's route that are not its {@link PlanQuery}'s. */
    private static final List<String> OWN_PARAMETERS = List.of("dryRun", "enforce", GivesRecord.FIELDS);

    private static final String EXAMPLE = """
            {"workload": {"model": {"parameters": "70B"}, "cluster": {"nodes": 8}, "training": {}},
             "storage": [{"name": "training", "roles": ["checkpoints"], "resource": "aws_fsx_lustre_file_system",
               "attributes": {"deployment_type": "PERSISTENT_2", "storage_capacity": 1200,
                 "per_unit_storage_throughput": 500}}]}""";

    private final Preflights preflights;
    private final RecordFinder records;

    PreflightRoutes(Preflights preflights, RecordFinder records) {
        this.preflights = preflights;
        this.records = records;
    }

    /**
     * Judges stated storage against a workload.
     *
     * <p>Every verdict is a 200 or 201 unless `enforce` is set. `Accept: text/markdown` gives a report for people.
     *
     * @param dryRun Answers without storing anything.
     * @param enforce Answers 422 when the verdict is `fail` or `unknown`.
     */
    @PostMapping
    @Takes(
            value = PreflightRequest.class,
            description = "The workload and its storage, as JSON or YAML.",
            example = EXAMPLE)
    @GivesRecord(Preflight.class)
    @GivesVerdict
    ResponseEntity<byte[]> createPreflight(
            Caller caller,
            RawBody body,
            @RequestParam(defaultValue = "false") boolean dryRun,
            @RequestParam(defaultValue = "false") boolean enforce,
            @Parameter(hidden = true) @RequestHeader HttpHeaders headers) {
        return PreflightResponse.of(preflights.judgeStated(caller, body, dryRun), enforce, headers);
    }

    /**
     * Judges the storage in a Terraform or OpenTofu plan.
     *
     * <p>The plan is never stored, logged or echoed: only its addresses and sizing attributes are. A role that is given
     * no address goes to the resources with that `stoker-role` tag or label, else to the only one that could hold it.
     *
     * @param dryRun Answers without storing anything.
     * @param enforce Answers 422 when the verdict is `fail` or `unknown`.
     */
    @PostMapping("/terraform")
    @Takes(
            value = Object.class,
            description = "The output of `terraform show -json PLANFILE`: up to 200 MB, gzipped or not.")
    @TakesPlanQuery
    @GivesRecord(Preflight.class)
    @GivesVerdict
    @RunsIn(Lane.UPLOADS)
    ResponseEntity<byte[]> createPlanPreflight(
            Caller caller,
            RawBody body,
            @Parameter(hidden = true) @RequestParam MultiValueMap<String, String> query,
            @RequestParam(defaultValue = "false") boolean dryRun,
            @RequestParam(defaultValue = "false") boolean enforce,
            @Parameter(hidden = true) @RequestHeader HttpHeaders headers) {
        PlanQuery asked = PlanQuery.of(query, OWN_PARAMETERS);
        return PreflightResponse.of(
                preflights.judgePlan(caller, PlanFormat.TERRAFORM, asked, body, dryRun), enforce, headers);
    }

    /**
     * Judges the storage that Kubernetes claims would get.
     *
     * <p>A claim's name is its address. A role that is given none goes to the claims with that `stoker-role` label or
     * annotation, else to the only one that could hold it. Only the claims and their sizing parameters are stored.
     *
     * @param dryRun Answers without storing anything.
     * @param enforce Answers 422 when the verdict is `fail` or `unknown`.
     */
    @PostMapping("/kubernetes")
    @Takes(
            value = Object.class,
            description = "The output of `helm template`, `kustomize build` or `kubectl get -o yaml` or `-o json`: up"
                    + " to 8 MiB, gzipped or not.")
    @TakesPlanQuery
    @GivesRecord(Preflight.class)
    @GivesVerdict
    @RunsIn(Lane.UPLOADS)
    ResponseEntity<byte[]> createManifestPreflight(
            Caller caller,
            RawBody body,
            @Parameter(hidden = true) @RequestParam MultiValueMap<String, String> query,
            @RequestParam(defaultValue = "false") boolean dryRun,
            @RequestParam(defaultValue = "false") boolean enforce,
            @Parameter(hidden = true) @RequestHeader HttpHeaders headers) {
        PlanQuery asked = PlanQuery.of(query, OWN_PARAMETERS);
        return PreflightResponse.of(
                preflights.judgePlan(caller, PlanFormat.KUBERNETES, asked, body, dryRun), enforce, headers);
    }

    /**
     * Reads a pre-flight.
     *
     * <p>`Accept: text/markdown` gives a report for people.
     *
     * @param id The record's id.
     */
    @GetMapping("/{id}")
    @GivesRecord(Preflight.class)
    ResponseEntity<byte[]> getPreflight(
            Caller caller, @PathVariable String id, @Parameter(hidden = true) @RequestHeader HttpHeaders headers) {
        return PreflightResponse.of(records.read(caller, RecordKind.PREFLIGHT, id), false, headers);
    }
}
