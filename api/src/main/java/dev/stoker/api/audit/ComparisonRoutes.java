package dev.stoker.api.audit;

import dev.stoker.api.access.Caller;
import dev.stoker.api.admission.Lane;
import dev.stoker.api.admission.RunsIn;
import dev.stoker.api.http.ClientConnection;
import dev.stoker.api.record.LabelFilter;
import dev.stoker.api.record.Paging;
import dev.stoker.api.record.RecordFinder;
import dev.stoker.db.RecordKind;
import dev.stoker.db.StoredRecord;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(path = "/v1", produces = MediaType.APPLICATION_JSON_VALUE)
class ComparisonRoutes {

    /** Each workload may take seconds, while a house rule runs into its deadline. */
    private static final Duration LONGEST_SEARCH = Duration.ofSeconds(10);

    private final RecordFinder records;
    private final Replayer replayer;

    ComparisonRoutes(RecordFinder records, Replayer replayer) {
        this.records = records;
        this.replayer = replayer;
    }

    /**
     * Compares two recommendations.
     *
     * @param id The record that `to` values come from.
     * @param against The record that `from` values come from, usually the earlier. It may be another workload's.
     * @return What changed in input, rule set and answer.
     */
    @GetMapping("/recommendations/{id}/diff")
    Diff diffRecommendations(Caller caller, @PathVariable String id, @RequestParam String against) {
        StoredRecord record = records.find(caller, RecordKind.RECOMMENDATION, id);
        return Diff.between(records.find(caller, RecordKind.RECOMMENDATION, against), record);
    }

    /**
     * Answers a recommendation's spec again under today's rules, and stores nothing.
     *
     * @param id The record's id.
     * @return What today's rules would change.
     */
    @GetMapping("/recommendations/{id}/replay")
    Replay replayRecommendation(Caller caller, @PathVariable String id) {
        return replayer.replay(records.find(caller, RecordKind.RECOMMENDATION, id));
    }

    /**
     * Lists the workloads whose latest answer today's rules would change, by name.
     *
     * <p>One request examines about 1,000 workloads at most, for about 10 s. Follow `next` until it is null, even past an empty page.
     *
     * @param label Keeps those whose latest version has this label, written `team=research`. Repeat it to ask for several.
     * @return A page of workloads.
     */
    @GetMapping("/audit/outdated")
    @RunsIn(Lane.TRAIL)
    OutdatedPage listOutdatedWorkloads(
            Caller caller,
            @RequestParam(required = false) @Nullable List<LabelFilter> label,
            @ParameterObject Paging paging,
            HttpServletRequest request) {
        return replayer.outdated(
                caller.tenant(),
                LabelFilter.toMap(label),
                paging.request(),
                LONGEST_SEARCH,
                ClientConnection.of(request)::stopIfClientLeft);
    }
}
