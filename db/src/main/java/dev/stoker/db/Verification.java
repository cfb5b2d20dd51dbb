package dev.stoker.db;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a check of one chain found.
 *
 * @param records how many records, from the first, are sound
 * @param head the hash of the last sound record, or null if there is none
 * @param damage the first damage, or null if there is none
 * @param signed what the signatures of the sound records say, or null if none was checked
 */
public record Verification(
        long records,
        @Nullable String head,
        @Nullable Damage damage,
        @Nullable Signed signed) {
    /** The last signature that counts, and the latest one that covers records which its signer did not write. */
    public record Signed(Instant at, String keyId, @Nullable Adoption lastAdoption) {}

    /** These records are proved unchanged only since this time. */
    public record Adoption(long from, long to, Instant at) {}

    public Verification(long records, @Nullable String head, @Nullable Damage damage) {
        this(records, head, damage, null);
    }

    /** Whether the text can be a head. One that cannot is a typing mistake, not a damaged chain. */
    public static boolean isHash(String text) {
        return text.matches("\\p{XDigit}{64}");
    }

    public boolean intact() {
        return damage == null;
    }
}
