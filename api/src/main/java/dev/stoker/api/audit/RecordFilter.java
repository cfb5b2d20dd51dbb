package dev.stoker.api.audit;

import dev.stoker.db.RecordKind;
import dev.stoker.db.Search;
import dev.stoker.rules.input.Fault;
import dev.stoker.rules.input.InvalidInput;
import dev.stoker.rules.input.Spelling;
import dev.stoker.rules.preflight.Verdict;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The query parameters of a search. One that is empty is left out, as a form sends it.
 *
 * @param workloadName Keeps the records of this workload.
 * @param kind Keeps the records of this kind.
 * @param caller Keeps the records that this caller stored.
 * @param verdict Keeps the pre-flights with this verdict.
 * @param from Keeps the records from this time on, such as `2026-01-31T09:00:00Z`. A date alone is its start in UTC.
 * @param to Keeps the records before this time.
 */
record RecordFilter(
        @Nullable String workloadName,

        @Parameter(schema = @Schema(allowableValues = {"recommendation", "preflight", "quote"})) @Nullable
        String kind,

        @Nullable String caller,

        @Parameter(schema = @Schema(allowableValues = {"pass", "warn", "unknown", "fail"})) @Nullable
        String verdict,

        @Nullable String from,
        @Nullable String to) {

    Search toSearch(Map<String, String> labels) {
        List<Fault> faults = new ArrayList<>();
        RecordKind wantedKind = choice("kind", kind, RecordKind.values(), RecordKind::id, faults);
        Verdict wantedVerdict = choice("verdict", verdict, Verdict.values(), Verdict::id, faults);
        Instant start = time("from", from, faults);
        Instant end = time("to", to, faults);
        if (start != null && end != null && !start.isBefore(end)) {
            faults.add(new Fault("to", "Must be later than from. For one whole day, give the next day as to."));
        }
        if (!faults.isEmpty()) {
            throw new InvalidInput(faults);
        }
        return new Search(
                stated(workloadName),
                wantedKind,
                stated(caller),
                wantedVerdict == null ? null : wantedVerdict.id(),
                labels,
                start,
                end);
    }

    private static @Nullable String stated(@Nullable String text) {
        return text == null || text.isBlank() ? null : text.strip();
    }

    private static <T> @Nullable T choice(
            String field, @Nullable String given, T[] choices, Function<T, String> id, List<Fault> faults) {
        String text = stated(given);
        if (text == null) {
            return null;
        }
        for (T choice : choices) {
            if (Spelling.key(id.apply(choice)).equals(Spelling.key(text))) {
                return choice;
            }
        }
        faults.add(new Fault(
                field, Arrays.stream(choices).map(id).collect(Collectors.joining(", ", "Write one of ", "."))));
        return null;
    }

    private static @Nullable Instant time(String field, @Nullable String given, List<Fault> faults) {
        String text = stated(given);
        if (text == null) {
            return null;
        }
        try {
            // An offset's plus sign arrives as a space unless it was percent-encoded.
            return text.contains(":")
                    ? OffsetDateTime.parse(text.replace(' ', '+')).toInstant()
                    : LocalDate.parse(text).atStartOfDay(ZoneOffset.UTC).toInstant();
        } catch (DateTimeParseException unreadable) {
            faults.add(new Fault(
                    field, "Write a time with its zone, such as 2026-01-31T09:00:00Z, or a date, such as 2026-01-31."));
            return null;
        }
    }
}
