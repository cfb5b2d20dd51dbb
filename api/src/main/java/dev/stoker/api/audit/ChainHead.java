package dev.stoker.api.audit;

import dev.stoker.db.RecordSummary;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The newest record of the tenant's chain.
 *
 * @param sequence Its place in the chain, which is the number of records; 0 if there are none.
 * @param hash Its hash.
 * @param id Its id.
 * @param createdAt When it was stored.
 */
record ChainHead(
        long sequence,
        @Nullable String hash,
        @Nullable String id,
        @Nullable Instant createdAt) {

    static final ChainHead EMPTY = new ChainHead(0, null, null, null);

    static ChainHead of(RecordSummary newest) {
        return new ChainHead(newest.sequence(), newest.hash(), newest.id().toString(), newest.createdAt());
    }
}
