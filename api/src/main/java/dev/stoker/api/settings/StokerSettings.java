package dev.stoker.api.settings;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.core.env.Environment;

/**
 * Where Stoker keeps and finds its files.
 *
 * @param dataDir holds the embedded database and the keys file
 * @param policyDir holds the operator's own rules, if there are any
 */
@ConfigurationProperties("stoker")
public record StokerSettings(Path dataDir, @Nullable Path policyDir) {

    public static StokerSettings of(Environment environment) {
        return Settings.bind(environment, StokerSettings.class);
    }
}
