package dev.stoker.rules.preflight;

import dev.stoker.rules.storage.Role;

/** A role whose storage is judged, if it has one. */
public record InScope(Role role) {}
