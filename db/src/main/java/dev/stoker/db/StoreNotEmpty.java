package dev.stoker.db;

/** A restore was refused because the store already holds records. */
public final class StoreNotEmpty extends RuntimeException {
    private static final long serialVersionUID = 1L;

    StoreNotEmpty() {
        super("The database already holds records. Restore into a new data directory or an empty database.");
    }
}
