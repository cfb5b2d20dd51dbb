package dev.stoker.api.access;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.springframework.security.core.GrantedAuthority;
import org.springframework.security.core.authority.AuthorityUtils;

/**
 * Who makes a request. A route gets it by declaring an argument of this type.
 *
 * @param name goes into each record that the caller stores
 * @param tenant the only tenant whose records the caller can reach
 */
public record Caller(String name, String tenant, Set<Scope> scopes) {

    /** The tenant of open mode, and of keys that name no other, so that adding a key hides no record. */
    public static final String DEFAULT_TENANT = "default";

    static final Caller LOCAL = new Caller("local", DEFAULT_TENANT, EnumSet.allOf(Scope.class));

    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._@-]{0,127}");

    public Caller {
        scopes = Set.copyOf(scopes);
    }

    /** Whether the text can name a tenant or a key's caller. */
    public static boolean isName(String text) {
        return NAME.matcher(text).matches();
    }

    List<GrantedAuthority> authorities() {
        return AuthorityUtils.createAuthorityList(scopes.stream().map(Scope::id).toList());
    }
}
