package dev.stoker.api.application;

import dev.stoker.advisor.Advisor;
import dev.stoker.api.access.Exposure;
import dev.stoker.api.settings.BadSetting;
import dev.stoker.api.settings.DatabaseSettings;
import dev.stoker.api.settings.SigningSettings;
import dev.stoker.api.settings.StokerSettings;
import dev.stoker.cli.backend.CertificateAuthorities;
import dev.stoker.db.AuditStore;
import dev.stoker.db.Signer;
import dev.stoker.db.embedded.EmbeddedPostgres;
import dev.stoker.input.policy.Policy;
import dev.stoker.input.policy.PolicyDirectory;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.core.env.Environment;

/** The database and the rules. Each takes seconds to start, so they start beside each other and beside Spring. */
final class Backends implements ApplicationContextInitializer<GenericApplicationContext>, AutoCloseable {

    private final Deque<Runnable> closers = new ConcurrentLinkedDeque<>();
    private CompletableFuture<?> opening = CompletableFuture.completedFuture(this);

    @Override
    public void initialize(GenericApplicationContext context) {
        Environment environment = context.getEnvironment();
        Exposure.check(environment);
        trustAuthorities(environment.getProperty("stoker.ca-file", ""));
        StokerSettings settings = StokerSettings.of(environment);
        CompletableFuture<AuditStore> store = inBackground("stoker-database", () -> openStore(environment, settings));
        opening = store;
        CompletableFuture<Advisor> advisor = inBackground("stoker-policy", () -> readPolicy(settings.policyDir()));
        CompletableFuture<Advisor> loaded =
                inBackground("stoker-rules", () -> advisor.join().loadAll());
        context.registerBean(Advisor.class, advisor::join);
        // Spring calls this once it has made its beans, and before the server takes a request.
        context.registerBean(SmartInitializingSingleton.class, () -> () -> keepRuleSet(loaded.join(), store.join()));
        context.registerBean(Backends.class, () -> this);
        context.registerBean(AuditStore.class, store::join, bean -> {
            bean.setDestroyMethodName("");
            bean.setDependsOn(Backends.class.getName());
        });
    }

    @SuppressWarnings("UnusedException") // The message says all that the operator can act on.
    private static void trustAuthorities(String file) {
        try {
            if (!file.isBlank()) {
                CertificateAuthorities.trust(Path.of(file));
            }
        } catch (IOException | GeneralSecurityException unusable) {
            throw new BadSetting(CertificateAuthorities.UNUSABLE);
        }
    }

    /** The common pool's threads cannot see the classes in the jar. */
    private static <T> CompletableFuture<T> inBackground(String name, Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> new Thread(task, name).start());
    }

    private static Advisor readPolicy(@Nullable Path policyDir) {
        return Advisor.onDemand(policyDir == null ? Policy.NONE : PolicyDirectory.read(policyDir));
    }

    /** Records cite the rule set by its digest, so its sources are stored before any of them. */
    private static void keepRuleSet(Advisor advisor, AuditStore store) {
        store.ruleSets().save(advisor.ruleSet().digest(), advisor.ruleSet().sources());
    }

    private AuditStore openStore(Environment environment, StokerSettings settings) {
        SigningSettings signing = SigningSettings.of(environment);
        Signer signer =
                signing.readKey().map(key -> new Signer(key, signing.strict())).orElse(null);
        DatabaseSettings database = DatabaseSettings.of(environment).orElseGet(() -> startEmbedded(settings.dataDir()));
        AuditStore store = AuditStore.open(database.service(), database.owner(), signer);
        closers.push(store::close);
        return store;
    }

    private DatabaseSettings startEmbedded(Path dataDir) {
        EmbeddedPostgres postgres = EmbeddedPostgres.start(dataDir);
        closers.push(postgres::close);
        return DatabaseSettings.ofEmbedded(postgres.database());
    }

    /** Lets a start that is under way finish first, or its server would outlive this process. */
    @Override
    public void close() {
        opening.handle((store, failure) -> this).join();
        for (Runnable closer = closers.poll(); closer != null; closer = closers.poll()) {
            closer.run();
        }
    }
}
