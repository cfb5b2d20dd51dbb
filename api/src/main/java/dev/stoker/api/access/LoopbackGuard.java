package dev.stoker.api.access;

import dev.stoker.api.http.Refusal;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * In open mode, refuses what a web page could make a local browser send: a request from another site's origin, or one
 * to a host name that was made to resolve to this machine.
 */
final class LoopbackGuard extends OncePerRequestFilter {

    private static final Pattern LOOPBACK = Pattern.compile("(?i)(localhost|127(\\.\\d{1,3}){3}|\\[::1])(:\\d{1,5})?");

    private final List<String> portals;

    LoopbackGuard(List<String> portals) {
        this.portals = portals;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String host = request.getHeader(HttpHeaders.HOST);
        if (host != null && !LOOPBACK.matcher(host).matches()) {
            throw new Refusal(
                    HttpStatus.FORBIDDEN,
                    "With no credentials set, Stoker answers only as localhost. `stoker key` makes a key.");
        }
        String origin = request.getHeader(HttpHeaders.ORIGIN);
        if (origin != null
                && !origin.equalsIgnoreCase(request.getScheme() + "://" + host)
                && !portals.contains(origin)) {
            throw new Refusal(HttpStatus.FORBIDDEN, "This origin is not in STOKER_CORS_ORIGINS.");
        }
        chain.doFilter(request, response);
    }
}
