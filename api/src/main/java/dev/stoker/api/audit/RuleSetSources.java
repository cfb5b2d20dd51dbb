package dev.stoker.api.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.SortedMap;

/**
 * The files behind a rule set's digest, as they were when it answered.
 *
 * @param ruleSet The digest.
 * @param intact False if the stored sources no longer give this digest.
 * @param sources Each file's text, by its path.
 */
record RuleSetSources(String ruleSet, boolean intact, Map<String, String> sources) {

    static RuleSetSources of(String digest, SortedMap<String, String> sources) {
        return new RuleSetSources(digest, digest.equals(digestOf(sources)), sources);
    }

    /** The recipe in docs/audit.md. Stored digests depend on it, whatever later rules do. */
    private static String digestOf(SortedMap<String, String> sources) {
        var files = new StringBuilder();
        sources.forEach((path, text) ->
                files.append(path + "\n" + text.getBytes(UTF_8).length + "\n").append(text));
        try {
            byte[] digest =
                    MessageDigest.getInstance("SHA-256").digest(files.toString().getBytes(UTF_8));
            return "sha256:" + HexFormat.of().formatHex(digest);
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
