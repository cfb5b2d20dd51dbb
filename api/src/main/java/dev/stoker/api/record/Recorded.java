package dev.stoker.api.record;

import static java.util.Objects.requireNonNull;

import dev.stoker.db.RecordSummary;
import dev.stoker.db.StoredRecord;
import java.net.URI;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;

/**
 * An answer as it goes to the caller.
 *
 * @param json the answer with its record fields; for a repeat, the earlier record's bytes
 * @param location where the record can be read; null for a dry run
 * @param created false for a repeat or a dry run
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Recorded(byte[] json, @Nullable URI location, boolean created) {

    public static Recorded of(StoredRecord stored, boolean created) {
        RecordSummary summary = stored.summary();
        return new Recorded(stored.answer(), URI.create("/v1/" + summary.kind().id() + "s/" + summary.id()), created);
    }

    /** 201 with a Location, or 200, for a route that adds a body of its own. */
    public ResponseEntity.BodyBuilder status() {
        return created ? ResponseEntity.created(requireNonNull(location)) : ResponseEntity.ok();
    }

    public ResponseEntity<byte[]> response() {
        return status().contentType(MediaType.APPLICATION_JSON).body(json);
    }
}
