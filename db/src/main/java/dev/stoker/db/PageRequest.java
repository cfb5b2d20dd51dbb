package dev.stoker.db;

import org.jspecify.annotations.Nullable;

/**
 * Which page of a list to read.
 *
 * @param limit the most items wanted, at least 1
 * @param cursor the {@code next} of the page before, or null for the first; any other is an {@link InvalidCursor}
 */
public record PageRequest(int limit, @Nullable String cursor) {
    public PageRequest {
        if (limit < 1) {
            throw new IllegalArgumentException("A page holds at least one item.");
        }
    }
}
