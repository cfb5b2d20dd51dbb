package dev.stoker.api.record;

import dev.stoker.api.access.Caller;
import dev.stoker.api.http.Refusal;
import dev.stoker.db.AuditStore;
import dev.stoker.db.RecordKind;
import dev.stoker.db.Records;
import dev.stoker.db.StoredRecord;
import dev.stoker.text.Spelling;
import org.springframework.stereotype.Component;

/** Finds the record that a request names by its id, within the caller's tenant. */
@Component
public final class RecordFinder {

    private final Records records;

    RecordFinder(AuditStore store) {
        this.records = store.records();
    }

    /** Refuses with 404 if the caller's tenant has no such record, whether or not another tenant has. */
    public StoredRecord find(Caller caller, RecordKind kind, String id) {
        return records.byId(caller.tenant(), kind, id)
                .orElseThrow(() ->
                        Refusal.notFound("There is no " + kind.id() + " with the id " + Spelling.excerpt(id) + "."));
    }

    /** The same record, as it goes to the caller. */
    public Recorded read(Caller caller, RecordKind kind, String id) {
        return Recorded.of(find(caller, kind, id), false);
    }
}
