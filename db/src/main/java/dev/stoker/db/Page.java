package dev.stoker.db;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of a list. It may hold fewer items than were asked for, though more follow.
 *
 * @param next the URL-safe cursor of the next page, or null on the last
 */
public record Page<T>(List<T> items, @Nullable String next) {}
