package dev.stoker.api.access;

import dev.stoker.api.settings.BadSetting;
import dev.stoker.api.settings.Settings;
import java.net.InetAddress;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;
import org.springframework.util.StringUtils;

/** Refuses the settings that would let callers past the access checks. */
public final class Exposure {

    private Exposure() {}

    /** Stops start-up, before anything listens, if the access settings are faulty or unsafe. */
    public static void check(Environment environment) {
        requireInPlace(environment, "server.servlet.context-path", "SERVER_SERVLET_CONTEXT_PATH", "/");
        requireInPlace(environment, "spring.mvc.servlet.path", "SPRING_MVC_SERVLET_PATH", "/");
        requireInPlace(
                environment, "management.endpoints.web.base-path", "MANAGEMENT_ENDPOINTS_WEB_BASE_PATH", "/actuator");
        AccessSettings settings = Settings.bind(environment, AccessSettings.class);
        if (!new ApiKeys(settings).isEmpty() || settings.oidc().enabled()) {
            return;
        }
        requireLoopback(environment, "server.address", "SERVER_ADDRESS");
        if (environment.containsProperty("management.server.port")) {
            requireLoopback(environment, "management.server.address", "MANAGEMENT_SERVER_ADDRESS");
        }
    }

    /** {@link RouteScopes} knows a route by its path, so one that was moved would need no scope. */
    private static void requireInPlace(Environment environment, String setting, String variable, String usual) {
        if (!Binder.get(environment)
                .bind(setting, String.class)
                .orElseGet(() -> usual)
                .equals(usual)) {
            throw new BadSetting(
                    variable + " cannot be changed, since scopes, links and the console rely on the routes' paths.");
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
