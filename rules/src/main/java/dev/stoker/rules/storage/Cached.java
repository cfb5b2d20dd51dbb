package dev.stoker.rules.storage;

/** A cache on the nodes serves every epoch after the first. */
public record Cached() {}
