package dev.stoker.db.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoker.db.UnusableDatabase;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformTest {

    @ParameterizedTest
    @CsvSource({
        "Linux, amd64, false, linux-x86_64",
        "Linux, amd64, true, linux-x86_64-alpine_linux",
        "Linux, aarch64, false, linux-arm_64",
        "Mac OS X, x86_64, false, darwin-x86_64",
        "Mac OS X, aarch64, false, darwin-x86_64",
        "Windows 11, amd64, false, windows-x86_64",
        "Windows 11, aarch64, false, windows-x86_64"
    })
    void eachSupportedPlatformsArchiveIsShipped(String system, String processor, boolean musl, String archive) {
        assertThat(new Platform(system, processor, musl).archive()).isEqualTo(archive);
        assertThat(getClass().getResource("/postgres-" + archive + ".txz")).isNotNull();
    }

    @ParameterizedTest
    @CsvSource({"Linux, aarch64, true", "Linux, s390x, false", "FreeBSD, amd64, false"})
    void anyOtherIsSentToAnExternalServer(String system, String processor, boolean musl) {
        assertThatThrownBy(new Platform(system, processor, musl)::archive)
                .isInstanceOf(UnusableDatabase.class)
                .hasMessageContaining("SPRING_DATASOURCE_URL");
    }
}
