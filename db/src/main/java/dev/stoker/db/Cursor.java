package dev.stoker.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cursors hold the sort key of a page's last item, so a late page costs as much as the first and never shifts. */
enum Cursor {
    VERSION("v(\\d{1,10})"),
    WORKLOAD("w(.+)"),
    TIME("t(\\d{1,17})\\.(\\d{1,18})");

    private final Pattern shape;

    Cursor(String shape) {
        this.shape = Pattern.compile(shape, Pattern.DOTALL);
    }

    /** The parts of the request's cursor, or empty for the first page. */
    Optional<MatchResult> read(PageRequest request) {
        String cursor = request.cursor();
        if (cursor == null) {
            return Optional.empty();
        }
        try {
            Matcher parts = shape.matcher(new String(Base64.getUrlDecoder().decode(cursor), UTF_8));
            if (!parts.matches()) {
                throw new InvalidCursor();
            }
            return Optional.of(parts);
        } catch (IllegalArgumentException e) {
            throw new InvalidCursor();
        }
    }

    /** Makes a page of rows that were read with a limit one above the request's, to learn whether more follow. */
    Page<RecordSummary> page(List<PageRows.Row> rows, PageRequest request) {
        List<RecordSummary> items =
                rows.stream().limit(request.limit()).map(PageRows.Row::summary).toList();
        if (rows.isEmpty() || rows.get(0).found() == items.size()) {
            return new Page<>(items, null);
        }
        RecordSummary last = items.get(items.size() - 1);
        String key = switch (this) {
            case VERSION -> "v" + last.version();
            case WORKLOAD -> "w" + last.workloadName();
            case TIME -> "t" + last.createdAt().toEpochMilli() + "." + last.sequence();
        };
        return new Page<>(items, Base64.getUrlEncoder().withoutPadding().encodeToString(key.getBytes(UTF_8)));
    }
}
