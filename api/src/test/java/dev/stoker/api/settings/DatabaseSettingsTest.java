package dev.stoker.api.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoker.api.testing.Variables;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseSettingsTest {

    @ParameterizedTest
    @ValueSource(strings = {"a${b}c", "a${b", " a,b ", "#{1}"})
    void aPasswordIsTakenAsItIs(String password) {
        DatabaseSettings settings = DatabaseSettings.of(Variables.of(Map.of(
                        "SPRING_DATASOURCE_URL",
                        "jdbc:postgresql://localhost/stoker",
                        "SPRING_DATASOURCE_PASSWORD",
                        password,
                        "SPRING_FLYWAY_USER",
                        "owner",
                        "SPRING_FLYWAY_PASSWORD",
                        password + "2")))
                .orElseThrow();

        assertThat(settings.service().password()).isEqualTo(password);
        assertThat(settings.owner().password()).isEqualTo(password + "2");
    }
}
