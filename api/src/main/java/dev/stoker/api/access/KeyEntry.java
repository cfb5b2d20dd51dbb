package dev.stoker.api.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What is kept of an API key, written as {@code caller:tenant:scope+scope:hash}. A key has 256 random bits, so a plain
 * SHA-256 protects it as well as a slow hash would.
 */
record KeyEntry(Caller caller, String hash) {

    static final String KEY_PREFIX = "stk_";

    static String newKey() {
        byte[] secret = new byte[32];
        new SecureRandom().nextBytes(secret);
        return KEY_PREFIX + HexFormat.of().formatHex(secret);
    }

    static String hashOf(String key) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(key.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Empty if the text is no entry. */
    static Optional<KeyEntry> parse(String text) {
        String[] parts = text.strip().split(":", -1);
        if (parts.length != 4
                || !Caller.isName(parts[0])
                || !Caller.isName(parts[1])
                || !parts[3].matches("[0-9a-f]{64}")) {
            return Optional.empty();
        }
        List<String> ids = Arrays.stream(parts[2].split("\\+", -1)).distinct().toList();
        Set<Scope> scopes =
                ids.stream().flatMap(id -> Scope.withId(id).stream()).collect(Collectors.toSet());
        return scopes.size() == ids.size()
                ? Optional.of(new KeyEntry(new Caller(parts[0], parts[1], scopes), parts[3]))
                : Optional.empty();
    }

    String text() {
        String scopes = caller.scopes().stream().sorted().map(Scope::id).collect(Collectors.joining("+"));
        return String.join(":", caller.name(), caller.tenant(), scopes, hash);
    }
}
