package dev.stoker.api.runtask;

import dev.stoker.api.settings.BadSetting;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.springframework.stereotype.Component;

/** The hosts that a run task may call. Its addresses come from the request, so each is checked before it is used. */
@Component
final class AllowedHosts {

    private static final Pattern ENTRY =
            Pattern.compile("(https://)?[a-z0-9.-]+(:\\d{1,5})?/?|http://(localhost|127\\.0\\.0\\.1)(:\\d{1,5})?/?");

    private final Set<String> origins = new HashSet<>();

    AllowedHosts(RunTaskSettings settings) {
        if (!settings.keys().isEmpty() && settings.hosts().isEmpty()) {
            throw new BadSetting("Set STOKER_RUN_TASK_HOSTS to the hosts that the run task may call: that of HCP"
                    + " Terraform, and the one to which it redirects for plans.");
        }
        settings.hosts().forEach(host -> origins.add(configured(host.strip().toLowerCase(Locale.ROOT))));
    }

    /** The address, if it may be called. */
    Optional<URI> admit(String address) {
        return parse(address).filter(uri -> origins.contains(originOf(uri)));
    }

    /** Says why an address is not called, without its path and query, which may be a credential. */
    static String objection(String address) {
        return parse(address)
                .map(uri -> originOf(uri) + " is not in STOKER_RUN_TASK_HOSTS.")
                .orElse("It is not a plain https address.");
    }

    private static String configured(String host) {
        return Optional.of(host)
                .filter(text -> ENTRY.matcher(text).matches())
                .flatMap(text -> parse(text.contains("://") ? text : "https://" + text))
                .map(AllowedHosts::originOf)
                .orElseThrow(() -> new BadSetting("STOKER_RUN_TASK_HOSTS takes host names with an optional port, which"
                        + " are called over https, not " + host));
    }

    private static Optional<URI> parse(String address) {
        try {
            return Optional.of(new URI(address))
                    .filter(uri -> uri.getScheme() != null && uri.getHost() != null && uri.getRawUserInfo() == null);
        } catch (URISyntaxException malformed) {
            return Optional.empty();
        }
    }

    private static String originOf(URI uri) {
        String scheme = uri.getScheme().toLowerCase(Locale.ROOT);
        boolean usualPort = uri.getPort() == -1 || uri.getPort() == (scheme.equals("https") ? 443 : 80);
        return scheme + "://" + uri.getHost().toLowerCase(Locale.ROOT) + (usualPort ? "" : ":" + uri.getPort());
    }
}
