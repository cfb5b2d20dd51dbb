package dev.stoker.rules.storage;

/** The role whose storage a failed job reads its checkpoint from. */
public record RestoreSource(Role role) {}
