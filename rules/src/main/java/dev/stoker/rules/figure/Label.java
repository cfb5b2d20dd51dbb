package dev.stoker.rules.figure;

/** One of the spec's labels, for house rules to match on. */
public record Label(String key, String value) {}
