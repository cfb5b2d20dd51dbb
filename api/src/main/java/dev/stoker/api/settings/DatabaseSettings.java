package dev.stoker.api.settings;

import dev.stoker.db.Database;
import java.util.Optional;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;

/**
 * The PostgreSQL server that is used in place of the embedded one, from Spring's usual settings.
 *
 * @param service whom the service connects as
 * @param owner who owns and migrates the tables; the same unless SPRING_FLYWAY_USER is set
 */
public record DatabaseSettings(Database service, Database owner) {

    /** The embedded server has one role for both. */
    public static DatabaseSettings ofEmbedded(Database database) {
        return new DatabaseSettings(database, database);
    }

    /** Empty if SPRING_DATASOURCE_URL is not set. */
    public static Optional<DatabaseSettings> of(Environment environment) {
        String url = text(environment, "spring.datasource.url").strip();
        if (url.isEmpty()) {
            return Optional.empty();
        }
        var service = new Database(
                url, text(environment, "spring.datasource.username"), text(environment, "spring.datasource.password"));
        String owner = text(environment, "spring.flyway.user");
        return Optional.of(new DatabaseSettings(
                service,
                owner.isEmpty() ? service : new Database(url, owner, text(environment, "spring.flyway.password"))));
    }

    /** Not {@code getProperty}, which fails on a password that looks like a placeholder, and quotes it. */
    private static String text(Environment environment, String setting) {
        return Binder.get(environment).bind(setting, String.class).orElseGet(() -> "");
    }
}
