package dev.stoker.db;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The first damage in a chain.
 *
 * @param sequence the damaged record or the first of a damaged rule set; null if the head is missing
 * @param id that record's id, if it can still be read
 */
public record Damage(
        Type type, @Nullable Long sequence, @Nullable UUID id, String message) {

    /** What happened to the chain. */
    public enum Type {
        CHANGED,
        REMOVED,
        HEAD_MISSING,
        REWRITTEN,
        UNSIGNED,
        RULE_SET_CHANGED
    }

    static Damage changed(long sequence, @Nullable UUID id, String how) {
        return new Damage(Type.CHANGED, sequence, id, "Record " + sequence + " was changed: " + how + ".");
    }

    static Damage removed(long sequence) {
        return new Damage(Type.REMOVED, sequence, null, "Record " + sequence + " was removed.");
    }

    static Damage ruleSetChanged(RecordSummary firstUse) {
        return new Damage(
                Type.RULE_SET_CHANGED,
                firstUse.sequence(),
                firstUse.id(),
                "The sources of rule set " + firstUse.ruleSet() + " were changed or removed. Record "
                        + firstUse.sequence() + " is the first that it answered.");
    }

    static Damage headMissing(String head) {
        return new Damage(
                Type.HEAD_MISSING,
                null,
                null,
                "No record has the hash " + head
                        + ": the chain was cut short or rewritten, or that head is another's.");
    }

    static Damage rewritten(long firstInDoubt, long signed) {
        return new Damage(
                Type.REWRITTEN,
                firstInDoubt,
                null,
                "Record " + signed + " does not match its signature: the chain was rewritten from record "
                        + firstInDoubt + " or later, or the signature was changed.");
    }

    static Damage unsigned(long sequence, @Nullable String unknownKeyId) {
        // The id comes from the database, and is shown only if it looks like one.
        String cause = unknownKeyId != null && unknownKeyId.matches("\\p{XDigit}{16}")
                ? "the key " + unknownKeyId + " has signed since, but its public key was not given."
                : "it was rewritten and its signature removed, or was written without the signing key.";
        return new Damage(Type.UNSIGNED, sequence, null, "No valid signature covers record " + sequence + ": " + cause);
    }
}
