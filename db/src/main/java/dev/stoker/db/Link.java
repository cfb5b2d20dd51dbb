package dev.stoker.db;

import static dev.stoker.db.Digests.utf8;

import dev.stoker.db.signing.HeadSignature;
import java.security.MessageDigest;
import java.util.List;
import java.util.function.Function;

/** A record as the chain sees it: what its hash covers, that hash, and its signatures. All else follows from this. */
@SuppressWarnings("ArrayRecordComponent") // Links are compared by their hash.
record Link(
        int format,
        String tenant,
        long sequence,
        String caller,
        String build,
        String previousHash,
        String hash,
        byte[] input,
        byte[] answer,
        List<HeadSignature> signatures) {

    static final int FORMAT = 1;
    static final String NO_HASH = "0".repeat(64);

    /** Hashes an answer whose hash digits are zeros, and writes the hash over them. */
    static Link hashed(Draft draft, long sequence, String previousHash, byte[] answer, int hashOffset) {
        Function<String, Link> withHash = hash -> new Link(
                FORMAT,
                draft.tenant(),
                sequence,
                draft.caller(),
                draft.build(),
                previousHash,
                hash,
                draft.input(),
                answer,
                List.of());
        String hash = withHash.apply(NO_HASH).hashOfContents(hashOffset);
        System.arraycopy(utf8(hash), 0, answer, hashOffset, hash.length());
        return withHash.apply(hash);
    }

    Link withAnswer(byte[] other) {
        return new Link(format, tenant, sequence, caller, build, previousHash, hash, input, other, signatures);
    }

    /** Whether the hash is that of the contents, given where the answer holds its hash digits. */
    boolean matchesHash(int hashOffset) {
        return hashOfContents(hashOffset).equals(hash);
    }

    /** Takes the answer's hash digits as zeros, without a copy of what may be a large answer. */
    private String hashOfContents(int hashOffset) {
        MessageDigest sha256 = Digests.start(
                utf8(Integer.toString(format)),
                utf8(previousHash),
                utf8(tenant),
                utf8(Long.toString(sequence)),
                utf8(caller),
                utf8(build),
                input);
        int afterHash = hashOffset + NO_HASH.length();
        sha256.update(Digests.lengthOf(answer));
        sha256.update(answer, 0, hashOffset);
        sha256.update(utf8(NO_HASH));
        sha256.update(answer, afterHash, answer.length - afterHash);
        return Digests.hex(sha256.digest());
    }
}
