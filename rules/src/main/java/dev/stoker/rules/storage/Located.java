package dev.stoker.rules.storage;

import org.jspecify.annotations.Nullable;

/** The kind of storage that holds a role in this evaluation; absent when it cannot be told. */
public record Located(Role role, @Nullable StorageKind kind) {}
