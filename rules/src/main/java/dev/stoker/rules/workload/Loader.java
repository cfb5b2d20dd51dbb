package dev.stoker.rules.workload;

import dev.stoker.rules.input.Named;

/** How a server reads its weights. */
public enum Loader implements Named {
    MMAP,
    SEQUENTIAL,
    STREAMING
}
