package dev.stoker.rules.storage;

import java.util.Comparator;

/** Something that a role asks of the storage that holds it. Predictions, checks and quotes all start from these. */
public sealed interface Load permits Space, Attachments, Bandwidth, LimitLoad {

    Comparator<Load> BY_ROLE = Comparator.comparing(Load::role).thenComparing(Load::id);

    /** The id of the check that judges it. */
    String id();

    Role role();
}
