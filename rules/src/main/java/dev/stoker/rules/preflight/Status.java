package dev.stoker.rules.preflight;

import dev.stoker.rules.input.Named;

/** How one check came out. */
public enum Status implements Named {
    FAIL,
    UNKNOWN,
    WARN,
    PASS,
    NOT_CHECKED
}
