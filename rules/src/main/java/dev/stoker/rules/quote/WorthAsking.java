package dev.stoker.rules.quote;

/** A load that is heavy enough for a buyer to be told when no published figure answers it. */
public record WorthAsking(String loadId) {}
