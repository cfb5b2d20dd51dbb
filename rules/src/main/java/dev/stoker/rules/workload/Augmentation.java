package dev.stoker.rules.workload;

import dev.stoker.rules.input.Named;

/** When augmented samples are made. */
public enum Augmentation implements Named {
    PRECOMPUTED,
    ON_THE_FLY
}
