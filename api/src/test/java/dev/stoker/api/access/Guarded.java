package dev.stoker.api.access;

import dev.stoker.api.testing.Scratch;
import dev.stoker.api.testing.TestService;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The one service with access control that this package's tests share. */
final class Guarded {

    static final String PORTAL = "https://portal.invalid";
    static final int RATE_LIMIT = 5;
    static final Issuer ISSUER = new Issuer();
    static final Path KEYS_FILE = Scratch.directory().resolve("keys");
    static final String SETTING_KEY = KeyEntry.newKey();
    static final TestService SERVICE = start();

    private Guarded() {}

    private static TestService start() {
        try {
            Files.createFile(KEYS_FILE);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return TestService.start(Map.of(
                "stoker.keys",
                "pipeline:acme:read+write:" + KeyEntry.hashOf(SETTING_KEY),
                "stoker.keys-file",
                KEYS_FILE.toString(),
                "stoker.oidc.issuer",
                ISSUER.url(),
                "stoker.oidc.audience",
                Issuer.AUDIENCE,
                "stoker.cors-origins",
                PORTAL + "/",
                "stoker.rate-limit",
                String.valueOf(RATE_LIMIT)));
    }

    static RequestSpecification bearing(String secret) {
        return SERVICE.given().header("Authorization", "Bearer " + secret);
    }

    static RequestSpecification as(String tenant, String scopes) {
        return bearing(ISSUER.sign(ISSUER.claims(tenant, scopes)));
    }
}
