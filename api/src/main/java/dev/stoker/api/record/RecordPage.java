package dev.stoker.api.record;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.stoker.db.Page;
import dev.stoker.db.RecordSummary;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of a list of records.
 *
 * @param items The records on this page.
 * @param next The `cursor` of the next page, or null on the last.
 */
public record RecordPage(
        List<RecordEntry> items,
        @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable String next) {

    public static RecordPage of(Page<RecordSummary> page) {
        return new RecordPage(page.items().stream().map(RecordEntry::of).toList(), page.next());
    }
}
