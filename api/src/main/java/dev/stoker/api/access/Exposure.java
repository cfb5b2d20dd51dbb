package dev.stoker.api.access;

import dev.stoker.api.settings.BadSetting;
import dev.stoker.api.settings.Settings;
import java.net.InetAddress;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;
import org.springframework.util.StringUtils;

/** Keeps a service without credentials off the network. */
public final class Exposure {

    private Exposure() {}

    /** Stops start-up, before anything listens, if the access settings are faulty or unsafe. */
    public static void check(Environment environment) {
        AccessSettings settings = Settings.bind(environment, AccessSettings.class);
        if (!new ApiKeys(settings).isEmpty() || settings.oidc().enabled()) {
            return;
        }
        requireLoopback(environment, "server.address", "SERVER_ADDRESS");
        if (environment.containsProperty("management.server.port")) {
            requireLoopback(environment, "management.server.address", "MANAGEMENT_SERVER_ADDRESS");
        }
    }

    private static void requireLoopback(Environment environment, String setting, String variable) {
        boolean loopback = StringUtils.hasText(environment.getProperty(setting))
                && Binder.get(environment)
                        .bind(setting, InetAddress.class)
                        .get()
                        .isLoopbackAddress();
        if (!loopback) {
            throw new BadSetting(variable + " lets other machines in, but no credentials are set."
                    + " Make a key with `./run key NAME` (or `java -jar stoker.jar key NAME`),"
                    + " or set STOKER_OIDC_ISSUER and STOKER_OIDC_AUDIENCE, or set " + variable + " to 127.0.0.1.");
        }
    }
}
