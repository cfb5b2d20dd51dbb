package dev.stoker.api.audit;

import dev.stoker.db.Damage;
import dev.stoker.db.Verification;
import java.time.Instant;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a check of the tenant's chain found.
 *
 * @param intact False if a record, a search column or a record's rule set was changed or removed, the chain lacks the
 *     given head, or signatures were checked and do not cover every record.
 * @param records How many records, from the first, are sound.
 * @param head The hash of the last sound record.
 * @param damage The first damage.
 * @param signed What the signatures of the sound records say. Absent if none was checked.
 */
record ChainReport(
        boolean intact,
        long records,
        @Nullable String head,
        @Nullable ChainDamage damage,
        @Nullable ChainSigned signed) {

    static ChainReport of(Verification chain) {
        Damage damage = chain.damage();
        Verification.Signed signed = chain.signed();
        return new ChainReport(
                chain.intact(),
                chain.records(),
                chain.head(),
                damage == null ? null : ChainDamage.of(damage),
                signed == null ? null : ChainSigned.of(signed));
    }

    /**
     * The first damage in a chain.
     *
     * @param type `changed`, `removed`, `head-missing`, `rewritten`, `unsigned` or `rule-set-changed`.
     * @param sequence The record's place in the chain. Absent for a missing head.
     * @param id The record's id, if it can still be read.
     * @param message What happened, in a sentence.
     */
    record ChainDamage(
            String type, @Nullable Long sequence, @Nullable String id, String message) {

        static ChainDamage of(Damage damage) {
            String type = damage.type().name().toLowerCase(Locale.ROOT).replace('_', '-');
            UUID id = damage.id();
            return new ChainDamage(type, damage.sequence(), id == null ? null : id.toString(), damage.message());
        }
    }

    /**
     * The last signature that counts.
     *
     * @param at When it was made, by the signer's clock.
     * @param keyId The key that made it.
     * @param lastAdoption The latest signature of records that its signer did not write. Absent if there is none.
     */
    record ChainSigned(Instant at, String keyId, @Nullable ChainAdoption lastAdoption) {
        static ChainSigned of(Verification.Signed signed) {
            Verification.Adoption last = signed.lastAdoption();
            return new ChainSigned(
                    signed.at(),
                    signed.keyId(),
                    last == null ? null : new ChainAdoption(last.from(), last.to(), last.at()));
        }
    }

    /**
     * Records that were signed as the database held them.
     *
     * @param from The first one's sequence.
     * @param to The last one's sequence.
     * @param at They are proved unchanged only since this time.
     */
    record ChainAdoption(long from, long to, Instant at) {}
}
