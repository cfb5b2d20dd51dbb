package dev.stoker.rules.placement;

import dev.stoker.rules.storage.Role;

/** A preference for a kind that nothing rejects. */
public record Candidate(Preference preference) {

    public Role role() {
        return preference.role();
    }

    public boolean precedes(Candidate other) {
        return preference.precedes(other.preference);
    }
}
