package dev.stoker.api.access;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.stoker.api.http.Refusal;
import io.github.bucket4j.Bucket;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.web.filter.OncePerRequestFilter;

/** Gives each caller a rate of requests on this replica, with two seconds' worth as a burst. */
final class RateLimit extends OncePerRequestFilter {

    private final int perSecond;
    private final LoadingCache<List<String>, Bucket> buckets;

    RateLimit(int perSecond) {
        this.perSecond = perSecond;
        this.buckets = Caffeine.newBuilder()
                .expireAfterAccess(Duration.ofMinutes(1))
                .build(caller -> Bucket.builder()
                        .addLimit(
                                limit -> limit.capacity(2L * perSecond).refillGreedy(perSecond, Duration.ofSeconds(1)))
                        .build());
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Caller caller = CallerResolver.current();
        if (caller != null
                && !buckets.get(List.of(caller.tenant(), caller.name())).tryConsume(1)) {
            throw new Refusal(
                    HttpStatus.TOO_MANY_REQUESTS, "A caller may make " + perSecond + " requests a second.", 1);
        }
        chain.doFilter(request, response);
    }
}
