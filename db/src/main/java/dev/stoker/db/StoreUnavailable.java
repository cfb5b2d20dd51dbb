package dev.stoker.db;

/** The database is down, hung, full or read-only. The same call may succeed later. */
public final class StoreUnavailable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    StoreUnavailable(String reason, Throwable cause) {
        super("The database is unavailable: " + reason, cause);
    }
}
