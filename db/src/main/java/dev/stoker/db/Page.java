package dev.stoker.db;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of a list.
 *
 * @param next the URL-safe cursor of the next page, or null on the last
 */
public record Page<T>(List<T> items, @Nullable String next) {}
