package dev.stoker.db;

/**
 * The record that answers a draft.
 *
 * @param created false if the draft repeated this earlier record
 */
public record Appended(StoredRecord record, boolean created) {}
