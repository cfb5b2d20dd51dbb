package dev.stoker.rules.quote;

import dev.stoker.rules.storage.Role;

/**
 * A role whose size the spec does not give.
 *
 * @param fields those that would give it
 */
public record Unsized(Role role, String fields) {

    /** @param so what follows from it */
    String sentence(String so) {
        return "The size of " + role.phrase() + " is not stated, so " + so + ". State " + fields + ".";
    }
}
