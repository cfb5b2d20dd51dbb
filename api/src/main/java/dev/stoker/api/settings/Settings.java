package dev.stoker.api.settings;

import org.springframework.boot.context.config.ConfigDataEnvironmentPostProcessor;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.Environment;
import org.springframework.core.env.StandardEnvironment;

/** Reads settings where there is no Spring context: in a subcommand, or before the service has one. */
public final class Settings {

    private Settings() {}

    /** The same sources that the service reads: variables, system properties and application.yaml. */
    public static ConfigurableEnvironment environment() {
        var environment = new StandardEnvironment();
        ConfigurationPropertySources.attach(environment);
        ConfigDataEnvironmentPostProcessor.applyTo(environment);
        return environment;
    }

    /** Fills a {@link ConfigurationProperties} record. */
    public static <T> T bind(Environment environment, Class<T> type) {
        String prefix = type.getAnnotation(ConfigurationProperties.class).value();
        return Binder.get(environment).bindOrCreate(prefix, type);
    }
}
