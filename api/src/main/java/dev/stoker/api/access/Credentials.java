package dev.stoker.api.access;

import dev.stoker.api.http.RequestLog;
import org.jspecify.annotations.Nullable;
import org.springframework.security.authentication.AuthenticationManager;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.core.Authentication;
import org.springframework.security.web.authentication.preauth.PreAuthenticatedAuthenticationToken;

/** Turns a bearer value, which is an API key or an OIDC token, into its caller. */
final class Credentials implements AuthenticationManager {

    private final ApiKeys keys;
    private final @Nullable OidcTokens tokens;

    Credentials(AccessSettings settings) {
        this.keys = new ApiKeys(settings);
        this.tokens = settings.oidc().enabled() ? new OidcTokens(settings.oidc()) : null;
    }

    @Override
    public Authentication authenticate(Authentication presented) {
        String secret = String.valueOf(presented.getCredentials());
        Caller caller = tokens == null || secret.startsWith(KeyEntry.KEY_PREFIX)
                ? keys.callerOf(secret).orElseThrow(() -> new BadCredentialsException("The key is not known."))
                : tokens.callerOf(secret);
        RequestLog.note("tenant", caller.tenant());
        RequestLog.note("caller", caller.name());
        return new PreAuthenticatedAuthenticationToken(caller, "", caller.authorities());
    }
}
