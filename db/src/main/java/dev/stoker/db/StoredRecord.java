package dev.stoker.db;

/**
 * A whole record.
 *
 * @param input the normalised input
 * @param answer the exact bytes that were answered
 */
@SuppressWarnings("ArrayRecordComponent") // Records are compared by their summary's hash.
public record StoredRecord(RecordSummary summary, byte[] input, byte[] answer) {}
