package dev.stoker.rules.placement;

import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.StorageKind;
import java.util.Comparator;

/** A reason to use a kind of storage for a role. Of the kinds that are not rejected, the lowest rank is chosen. */
public record Preference(Role role, StorageKind kind, int rank, String message) {

    private static final Comparator<Preference> ORDER =
            Comparator.comparingInt(Preference::rank).thenComparing(Preference::kind);

    public boolean precedes(Preference other) {
        return ORDER.compare(this, other) < 0;
    }
}
