package dev.stoker.db;

/** A cursor that this list did not hand out. */
public final class InvalidCursor extends RuntimeException {
    private static final long serialVersionUID = 1L;

    InvalidCursor() {
        super("This is not a cursor of this list. Pass the 'next' of the page before, or leave it out.");
    }
}
