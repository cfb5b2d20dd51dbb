package dev.stoker.rules.workload;

import dev.stoker.rules.input.Named;

/** Which nodes write a checkpoint. */
public enum Writers implements Named {
    SHARDED,
    SINGLE
}
