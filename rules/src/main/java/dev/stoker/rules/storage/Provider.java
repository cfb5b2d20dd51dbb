package dev.stoker.rules.storage;

import dev.stoker.rules.input.Named;

/** Where a workload runs. */
public enum Provider implements Named {
    AWS,
    GCP,
    AZURE,
    NEBIUS,
    ON_PREM
}
