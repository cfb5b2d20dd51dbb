package dev.stoker.api.audit;

import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One value that differs between two answers.
 *
 * @param path Where, such as `figures.checkpointSize.value`. Brackets hold a list item's id or position, or a name with a dot in it: `findings[small-files].severity`.
 * @param from The earlier value, which may be any JSON. Absent if the value is new.
 * @param to The later value. Absent if the value is gone.
 */
record Change(
        String path, @Nullable JsonNode from, @Nullable JsonNode to) {

    /** The answer's top-level field that holds the value. */
    String section() {
        return path.split("[.\\[]", 2)[0];
    }
}
