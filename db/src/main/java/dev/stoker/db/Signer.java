package dev.stoker.db;

import dev.stoker.db.signing.HeadSignature;
import dev.stoker.db.signing.SigningKey;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Signs the head at each commit, and decides how far back the signature vouches. To adopt unsigned records is to trust
 * the database, whose owner may have rewritten them and deleted their signatures, so it adopts no more than it must.
 */
public final class Signer {
    private static final Logger LOG = LoggerFactory.getLogger(Signer.class);

    private final SigningKey key;
    private final boolean strict;

    /** By tenant, the last record that this replica has known to be signed. Nothing up to it is ever adopted. */
    private final Map<String, Long> knownSigned = new ConcurrentHashMap<>();

    /** @param strict adopts nothing, as is right once every replica signs */
    public Signer(SigningKey key, boolean strict) {
        this.key = key;
        this.strict = strict;
    }

    SigningKey key() {
        return key;
    }

    /** Adopts the chains that have no signature yet, so that an idle tenant's is covered too. */
    void start(ConnectionPool pool) {
        if (strict) {
            return;
        }
        for (TenantHead head : TenantHead.all(pool)) {
            long lastSigned = SignatureTable.lastSigned(pool, head.tenant());
            if (lastSigned == 0) {
                SignatureTable.add(pool, head, key.sign(head.hash(), 1, 0));
                LOG.warn(
                        "Adopted the unsigned chain of tenant {} up to record {}, head {}",
                        head.tenant(),
                        head.sequence(),
                        head.hash());
            }
            committed(head.tenant(), lastSigned == 0 ? head.sequence() : lastSigned);
        }
    }

    /**
     * @param written how many records, up to the head, this commit adds
     * @param lastSigned the last record that has a signature in the database, or 0
     */
    HeadSignature sign(TenantHead head, long written, long lastSigned) {
        long firstWritten = head.sequence() - written + 1;
        long signed = Math.max(lastSigned, knownSigned.getOrDefault(head.tenant(), 0L));
        return key.sign(head.hash(), strict || signed >= firstWritten ? firstWritten : signed + 1, written);
    }

    void committed(String tenant, long signedSequence) {
        knownSigned.merge(tenant, signedSequence, Math::max);
    }
}
