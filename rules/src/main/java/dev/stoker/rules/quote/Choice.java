package dev.stoker.rules.quote;

import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.StorageKind;

/** A kind of storage that a quote may buy for a role, when, and what it then tells the buyer. */
public record Choice(Role role, StorageKind kind, When when, String message) {

    /** From the most welcome to the least. */
    public enum When {
        RECOMMENDED,
        CHEAPER,
        BOUGHT_ANYWAY,
        LAST_RESORT
    }
}
