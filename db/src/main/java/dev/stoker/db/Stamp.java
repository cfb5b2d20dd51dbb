package dev.stoker.db;

import java.time.Instant;
import java.util.UUID;

/**
 * What the store assigns to a new record.
 *
 * @param version counts the tenant's records of this kind and workload from 1
 * @param createdAt the database's time, to the millisecond
 * @param previousHash the hash of the tenant's record before this one; 64 zeros for the first
 */
public record Stamp(UUID id, int version, Instant createdAt, String previousHash) {

    /** The 64 zeros to write as the answer's {@code hash}. The store overwrites them. */
    public String hash() {
        return Link.NO_HASH;
    }
}
