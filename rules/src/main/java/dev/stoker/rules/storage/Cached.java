package dev.stoker.rules.storage;

/** A cache on the nodes serves what they have read before. */
public record Cached() {}
