package dev.stoker.db;

import java.util.Locale;

/** What a record answers. */
public enum RecordKind {
    RECOMMENDATION,
    PREFLIGHT,
    QUOTE;

    private final String id = name().toLowerCase(Locale.ROOT);

    /** The spelling in answers and in the database. */
    public String id() {
        return id;
    }

    static RecordKind of(String id) {
        for (RecordKind kind : values()) {
            if (kind.id.equals(id)) {
                return kind;
            }
        }
        throw new IllegalArgumentException("Unknown kind of record: " + id);
    }
}
