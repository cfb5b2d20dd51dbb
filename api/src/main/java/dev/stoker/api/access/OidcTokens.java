package dev.stoker.api.access;

import dev.stoker.api.http.Refusal;
import java.time.Duration;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.http.client.SimpleClientHttpRequestFactory;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.oauth2.core.DelegatingOAuth2TokenValidator;
import org.springframework.security.oauth2.jwt.BadJwtException;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.security.oauth2.jwt.JwtAudienceValidator;
import org.springframework.security.oauth2.jwt.JwtDecoder;
import org.springframework.security.oauth2.jwt.JwtDecoderInitializationException;
import org.springframework.security.oauth2.jwt.JwtException;
import org.springframework.security.oauth2.jwt.JwtIssuerValidator;
import org.springframework.security.oauth2.jwt.JwtTimestampValidator;
import org.springframework.security.oauth2.jwt.JwtTypeValidator;
import org.springframework.security.oauth2.jwt.NimbusJwtDecoder;
import org.springframework.security.oauth2.jwt.SupplierJwtDecoder;
import org.springframework.security.oauth2.server.resource.authentication.JwtGrantedAuthoritiesConverter;
import org.springframework.web.client.RestTemplate;

/** Reads the caller from a JWT of the configured issuer. */
final class OidcTokens {

    private static final Logger LOG = LoggerFactory.getLogger(OidcTokens.class);

    private final AccessSettings.Oidc settings;
    private final JwtDecoder decoder;

    OidcTokens(AccessSettings.Oidc settings) {
        this.settings = settings;
        // Found at the first token, so that an issuer's outage stops neither start-up nor API keys.
        this.decoder = new SupplierJwtDecoder(() -> discover(settings));
    }

    @SuppressWarnings("removal") // Spring Security takes no other client, and its own waits far longer.
    private static JwtDecoder discover(AccessSettings.Oidc settings) {
        var requests = new SimpleClientHttpRequestFactory();
        requests.setConnectTimeout(Duration.ofSeconds(2));
        requests.setReadTimeout(Duration.ofSeconds(2));
        NimbusJwtDecoder decoder = NimbusJwtDecoder.withIssuerLocation(settings.issuer())
                .restOperations(new RestTemplate(requests))
                .build();
        var lifetime = new JwtTimestampValidator();
        lifetime.setAllowEmptyExpiryClaim(false);
        var type = new JwtTypeValidator("JWT", "at+jwt", "application/at+jwt");
        type.setAllowEmpty(true);
        decoder.setJwtValidator(new DelegatingOAuth2TokenValidator<>(
                type,
                lifetime,
                new JwtIssuerValidator(settings.issuer()),
                new JwtAudienceValidator(settings.audience())));
        return decoder;
    }

    Caller callerOf(String token) {
        Jwt jwt = decode(token);
        String tenant = settings.tenant().isEmpty() ? text(jwt, settings.tenantClaim()) : settings.tenant();
        if (!Caller.isName(tenant)) {
            throw new BadCredentialsException("The token's tenant may hold letters, digits and . _ @ - only.");
        }
        // No key's caller has a colon, so the trail cannot confuse the two.
        return new Caller("oidc:" + text(jwt, settings.callerClaim()), tenant, scopes(jwt));
    }

    private Jwt decode(String token) {
        try {
            return decoder.decode(token);
        } catch (BadJwtException bad) {
            throw new BadCredentialsException("The token is refused. " + bad.getMessage(), bad);
        } catch (JwtException | JwtDecoderInitializationException away) {
            LOG.warn(
                    "The OIDC issuer cannot be used: {}",
                    NestedExceptionUtils.getMostSpecificCause(away).getMessage());
            throw Refusal.unavailable("The token cannot be checked, because its issuer does not answer.");
        }
    }

    private static String text(Jwt jwt, String claim) {
        if (jwt.getClaims().get(claim) instanceof String value && value.matches("\\P{C}{1,255}")) {
            return value;
        }
        throw new BadCredentialsException("The token needs a line of text as its claim " + claim + ".");
    }

    private Set<Scope> scopes(Jwt jwt) {
        var reader = new JwtGrantedAuthoritiesConverter();
        if (!settings.scopeClaim().isEmpty()) {
            reader.setAuthoritiesClaimName(settings.scopeClaim());
        }
        Set<String> granted = AuthorityUtils.authorityListToSet(reader.convert(jwt));
        return Arrays.stream(Scope.values())
                .filter(scope -> granted.contains("SCOPE_" + settings.scopePrefix() + scope.id()))
                .collect(Collectors.toSet());
    }
}
