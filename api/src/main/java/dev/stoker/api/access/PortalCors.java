package dev.stoker.api.access;

import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.List;
import org.springframework.http.HttpHeaders;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.filter.CorsFilter;

/**
 * Lets pages on the listed origins read answers. Other origins get no CORS headers, which makes a browser refuse them;
 * the request itself goes on, because behind a proxy the console's own origin looks foreign too.
 */
final class PortalCors extends CorsFilter {

    private final List<String> origins;

    PortalCors(List<String> origins) {
        super(request -> configuration(origins));
        this.origins = origins;
    }

    private static CorsConfiguration configuration(List<String> origins) {
        var cors = new CorsConfiguration();
        cors.setAllowedOrigins(origins);
        cors.setAllowedMethods(List.of("GET", "HEAD", "POST"));
        cors.addAllowedHeader(CorsConfiguration.ALL);
        cors.setExposedHeaders(List.of("Location", "Retry-After", "Content-Disposition", "X-Request-Id"));
        cors.setMaxAge(Duration.ofHours(1));
        return cors;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        String origin = request.getHeader(HttpHeaders.ORIGIN);
        return origin == null || !origins.contains(origin);
    }
}
