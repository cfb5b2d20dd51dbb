package dev.stoker.api.audit;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of outdated workloads.
 *
 * @param items The workloads on this page. A page may be short or empty and still have a next.
 * @param next The `cursor` of the next page, or null on the last.
 */
record OutdatedPage(
        List<OutdatedWorkload> items,
        @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable String next) {}
