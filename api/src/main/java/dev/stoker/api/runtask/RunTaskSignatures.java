package dev.stoker.api.runtask;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.stoker.api.access.Caller;
import dev.stoker.api.settings.BadSetting;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.springframework.stereotype.Component;

/** Tells by a request's signature which tenant it is for. */
@Component
final class RunTaskSignatures {

    private static final String ALGORITHM = "HmacSHA512";
    private static final Pattern ENTRY = Pattern.compile("([^:]*):(\\S{16,})");

    private final Map<SecretKeySpec, String> tenantsByKey = new HashMap<>();

    RunTaskSignatures(RunTaskSettings settings) {
        for (String text : settings.keys()) {
            Matcher entry = ENTRY.matcher(text.strip());
            if (!entry.matches() || !Caller.isName(entry.group(1))) {
                throw new BadSetting("Each entry of STOKER_RUN_TASK_KEYS is a tenant, a colon and a key of 16 or more"
                        + " characters with no comma or space, as in default:$(openssl rand -hex 32).");
            }
            if (tenantsByKey.put(new SecretKeySpec(entry.group(2).getBytes(UTF_8), ALGORITHM), entry.group(1))
                    != null) {
                throw new BadSetting("STOKER_RUN_TASK_KEYS has the same key twice, so it cannot tell the tenant.");
            }
        }
    }

    boolean isEmpty() {
        return tenantsByKey.isEmpty();
    }

    Optional<String> tenantThatSigned(byte[] body, String signature) {
        byte[] given = signature.getBytes(UTF_8);
        return tenantsByKey.entrySet().stream()
                .filter(entry -> MessageDigest.isEqual(sign(body, entry.getKey()), given))
                .map(Map.Entry::getValue)
                .findAny();
    }

    private static byte[] sign(byte[] body, SecretKeySpec key) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(key);
            return HexFormat.of().formatHex(mac.doFinal(body)).getBytes(UTF_8);
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
