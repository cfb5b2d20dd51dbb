package dev.stoker.db.embedded;

import dev.stoker.db.UnusableDatabase;
import java.nio.file.Files;
import java.nio.file.Path;

/** The operating system and processor, as far as they decide which binaries run and how. */
record Platform(String system, String processor, boolean musl) {

    static Platform current() {
        return new Platform(
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Files.exists(Path.of("/etc/alpine-release")));
    }

    boolean isWindows() {
        return system.startsWith("Windows");
    }

    boolean isLinux() {
        return system.equals("Linux");
    }

    /** The archive's name. Those for macOS hold both processors' code, and Windows on Arm emulates x86-64. */
    String archive() {
        if (isWindows()) {
            return "windows-x86_64";
        }
        if (system.startsWith("Mac")) {
            return "darwin-x86_64";
        }
        if (isLinux() && (processor.equals("amd64") || processor.equals("x86_64"))) {
            return musl ? "linux-x86_64-alpine_linux" : "linux-x86_64";
        }
        if (isLinux() && processor.equals("aarch64") && !musl) {
            return "linux-arm_64";
        }
        throw new UnusableDatabase("There is no embedded PostgreSQL for " + (musl ? "Alpine " : "") + system + " on "
                + processor + ". Set SPRING_DATASOURCE_URL to a server of your own.");
    }
}
