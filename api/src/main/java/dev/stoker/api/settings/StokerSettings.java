package dev.stoker.api.settings;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.ConstructorBinding;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.core.env.Environment;

/**
 * Where Stoker keeps and finds its files.
 *
 * @param dataDir holds the embedded database and the keys file
 * @param policyDir holds the operator's own rules, if there are any
 */
@ConfigurationProperties("stoker")
public record StokerSettings(Path dataDir, @Nullable Path policyDir) {

    /** Takes text, because Spring would look for a relative path on the class path first. */
    @ConstructorBinding
    StokerSettings(String dataDir, @DefaultValue("") String policyDir) {
        this(Path.of(dataDir), policyDir.isBlank() ? null : Path.of(policyDir));
        if (dataDir.isBlank()) {
            throw new BadSetting("STOKER_DATA_DIR is empty. Name a directory, or leave the setting out.");
        }
    }

    public static StokerSettings of(Environment environment) {
        return Settings.bind(environment, StokerSettings.class);
    }
}
