package dev.stoker.rules.preflight;

import dev.stoker.rules.storage.Storage;

/** A storage that holds at least one role. */
public record InUse(Storage storage) {}
