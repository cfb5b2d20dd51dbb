package dev.stoker.rules.plan;

import dev.stoker.rules.input.Named;

/** What a plan does to a resource. */
public enum PlanAction implements Named {
    CREATE,
    UPDATE,
    KEEP,
    /** Deleted and made again, empty. */
    REPLACE,
    DELETE,
    /** Left in place, but no longer managed by this configuration. */
    FORGET,
    /** A data source: storage that something else manages. */
    READ
}
