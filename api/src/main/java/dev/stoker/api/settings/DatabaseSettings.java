package dev.stoker.api.settings;

import dev.stoker.db.Database;
import java.util.Optional;
import org.springframework.core.env.Environment;

/**
 * The PostgreSQL server that is used in place of the embedded one, from Spring's usual settings.
 *
 * @param service whom the service connects as
 * @param owner who owns and migrates the tables; the same unless SPRING_FLYWAY_USER is set
 */
public record DatabaseSettings(Database service, Database owner) {

    /** Empty if SPRING_DATASOURCE_URL is not set. */
    public static Optional<DatabaseSettings> of(Environment environment) {
        String url = environment.getProperty("spring.datasource.url", "").strip();
        if (url.isEmpty()) {
            return Optional.empty();
        }
        var service = new Database(
                url,
                environment.getProperty("spring.datasource.username"),
                environment.getProperty("spring.datasource.password"));
        String owner = environment.getProperty("spring.flyway.user", "");
        return Optional.of(new DatabaseSettings(
                service,
                owner.isEmpty()
                        ? service
                        : new Database(url, owner, environment.getProperty("spring.flyway.password"))));
    }
}
