package dev.stoker.db;

import java.sql.Connection;
import java.sql.SQLException;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.configuration.FluentConfiguration;

/** Checks the server, migrates the {@code stoker} schema and lets the service's role use it. */
final class Schema {
    private static final int OLDEST_SERVER = 15;

    private Schema() {}

    static void migrate(Database service, Database owner) {
        String role = serviceRole(service);
        try (Connection connection = owner.dataSource().getConnection()) {
            // Flyway's own lock covers neither creating the schema nor the grants.
            connection.setAutoCommit(false);
            Sql.execute(connection, Locks.MIGRATION);
            requireSchemaOrRightToCreateIt(connection);
            flyway(owner).load().migrate();
            if (!role.equals(currentRole(connection))) {
                grant(connection, role);
            }
            connection.commit();
        } catch (SQLException | FlywayException e) {
            throw new UnusableDatabase("Could not migrate the schema 'stoker' at " + owner + ": " + e.getMessage(), e);
        }
    }

    static void requireExisting(Database database) {
        try (Connection connection = database.dataSource().getConnection()) {
            Sql.execute(connection, "SELECT FROM stoker.record LIMIT 0");
        } catch (SQLException e) {
            throw new UnusableDatabase("Could not read Stoker's records at " + database + ": " + e.getMessage(), e);
        }
    }

    static FluentConfiguration flyway(Database owner) {
        return Flyway.configure(Schema.class.getClassLoader())
                .dataSource(owner.dataSource())
                .schemas("stoker")
                .locations("classpath:dev/stoker/db/migration")
                .failOnMissingLocations(true);
    }

    static void requireSupported(int majorVersion, String encoding) {
        if (majorVersion < OLDEST_SERVER) {
            throw new UnusableDatabase("Stoker needs PostgreSQL " + OLDEST_SERVER
                    + " or newer, but the server is version " + majorVersion + ".");
        }
        if (!encoding.equals("UTF8")) {
            throw new UnusableDatabase(
                    "Stoker needs a database created with ENCODING 'UTF8', but this one has " + encoding + ".");
        }
    }

    private static void requireSchemaOrRightToCreateIt(Connection connection) throws SQLException {
        String possible =
                "SELECT to_regnamespace('stoker') IS NOT NULL OR has_database_privilege(current_database(), 'CREATE')";
        if (!Sql.query(connection, possible, row -> row.getBoolean(1)).get(0)) {
            throw new UnusableDatabase("The role " + currentRole(connection) + " may not create the schema 'stoker'."
                    + " Grant it CREATE on the database, or migrate as the database's owner.");
        }
    }

    private static String serviceRole(Database service) {
        try (Connection connection = service.dataSource().getConnection()) {
            requireSupported(
                    connection.getMetaData().getDatabaseMajorVersion(), text(connection, "SHOW server_encoding"));
            return currentRole(connection);
        } catch (SQLException e) {
            throw new UnusableDatabase("Could not connect to " + service + ": " + e.getMessage(), e);
        }
    }

    /** Quoted by the server, so that it can stand in a statement. */
    private static String currentRole(Connection connection) throws SQLException {
        return text(connection, "SELECT quote_ident(current_user)");
    }

    private static void grant(Connection connection, String role) throws SQLException {
        Sql.execute(connection, """
                GRANT USAGE ON SCHEMA stoker TO %1$s;
                GRANT SELECT ON ALL TABLES IN SCHEMA stoker TO %1$s;
                GRANT INSERT ON stoker.record, stoker.record_label, stoker.rule_set TO %1$s
                """.formatted(role));
    }

    private static String text(Connection connection, String sql) throws SQLException {
        return Sql.query(connection, sql, row -> row.getString(1)).get(0);
    }
}
