package dev.stoker.rules.preflight;

import dev.stoker.rules.storage.Reading;

/** A reading, with the status that the rules gave it. */
public record Judgement(Reading reading, Status status) {}
