package dev.stoker.api.access;

import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSelector;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.proc.SecurityContext;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The issuer's signing keys. A token whose key is known never waits for the issuer. All others share one download, and
 * its outcome for a while after, so that neither a hanging issuer nor a flood of unknown keys costs more than that one.
 */
final class IssuerKeys implements JWKSource<SecurityContext> {

    private static final Logger LOG = LoggerFactory.getLogger(IssuerKeys.class);

    private static final Duration DOWNLOAD_TIMEOUT = Duration.ofSeconds(4);
    private static final Duration DOWNLOAD_INTERVAL = Duration.ofSeconds(10);
    private static final Duration RENEW_AFTER = Duration.ofMinutes(4);

    /** A key that the issuer has withdrawn is taken for this long at most. */
    private static final Duration EXPIRE_AFTER = Duration.ofMinutes(5);

    private final Supplier<JWKSet> download;
    private final LongSupplier nanoTime;
    private volatile @Nullable Dated<JWKSet> known;
    private @Nullable Dated<CompletableFuture<JWKSet>> latest;

    private record Dated<T>(T value, long at) {}

    IssuerKeys(Supplier<JWKSet> download, LongSupplier nanoTime) {
        this.download = download;
        this.nanoTime = nanoTime;
    }

    @Override
    public List<JWK> get(JWKSelector selector, @Nullable SecurityContext context) throws KeySourceException {
        Dated<JWKSet> keys = known;
        if (keys != null && !isOlder(keys, EXPIRE_AFTER)) {
            if (isOlder(keys, RENEW_AFTER)) {
                latestDownload();
            }
            List<JWK> matches = selector.select(keys.value());
            if (!matches.isEmpty()) {
                return matches;
            }
        }
        try {
            return selector.select(latestDownload().value().join());
        } catch (CompletionException failure) {
            throw new KeySourceException("The issuer's keys cannot be had", failure);
        }
    }

    private synchronized Dated<CompletableFuture<JWKSet>> latestDownload() {
        if (latest == null || isOlder(latest, DOWNLOAD_INTERVAL)) {
            CompletableFuture<JWKSet> keys = CompletableFuture.supplyAsync(download, IssuerKeys::inBackground)
                    .orTimeout(DOWNLOAD_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)
                    .whenComplete(this::note);
            latest = new Dated<>(keys, nanoTime.getAsLong());
        }
        return latest;
    }

    private void note(@Nullable JWKSet keys, @Nullable Throwable failure) {
        if (keys != null) {
            known = new Dated<>(keys, nanoTime.getAsLong());
        } else if (failure == null || failure instanceof TimeoutException) {
            LOG.warn("The OIDC issuer did not answer within {} s", DOWNLOAD_TIMEOUT.toSeconds());
        } else {
            LOG.warn("The OIDC issuer cannot be used: {}", String.valueOf(failure.getCause()));
        }
    }

    private boolean isOlder(Dated<?> dated, Duration age) {
        return nanoTime.getAsLong() - dated.at() > age.toNanos();
    }

    private static void inBackground(Runnable work) {
        var thread = new Thread(work, "stoker-issuer");
        thread.setDaemon(true);
        thread.start();
    }
}
