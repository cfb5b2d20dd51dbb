package dev.stoker.rules.preflight;

import dev.stoker.rules.input.Named;

/** How a pre-flight came out: the worst of its checks. */
public enum Verdict implements Named {
    FAIL,
    UNKNOWN,
    WARN,
    PASS
}
