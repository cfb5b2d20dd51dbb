package dev.stoker.api.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoker.api.testing.PackagedJar;
import dev.stoker.api.testing.PackagedJar.Exit;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

/** The commands with no service. The fault tests run them beside one. */
class CommandsIT {

    /** The records that the db module keeps to prove its formats. */
    private static final Path BACKUP =
            Path.of("../db/src/test/resources/first-release/backup.jsonl").toAbsolutePath();

    @TempDir
    Path work;

    @Test
    void anExportIsIntactOnlyWithAHeadThatItHolds() throws Exception {
        List<String> records = Files.readAllLines(BACKUP).stream()
                .filter(line -> line.contains("\"tenant\":\"default\""))
                .toList();
        String head = JsonMapper.shared()
                .readTree(records.get(records.size() - 1))
                .get("hash")
                .asString();
        String whole = Files.write(work.resolve("whole.jsonl"), records).toString();
        String cut =
                Files.write(work.resolve("cut.jsonl"), records.subList(0, 1)).toString();

        assertThat(run("verify-export", whole, "--head", head))
                .isEqualTo(new Exit(0, "Intact: %d records, head %s.%n".formatted(records.size(), head), ""));
        Exit shorter = run("verify-export", cut, "--head", head);
        assertThat(shorter.status()).isEqualTo(3);
        assertThat(shorter.out()).contains("NOT INTACT", "cut short");
    }

    @Test
    void whatCannotBeCheckedIsNeverCalledIntact() throws Exception {
        String empty = Files.createFile(work.resolve("empty.jsonl")).toString();

        assertFails(run("verify-export", empty), "holds no records");
        assertFails(run("verify-export", empty, "--head", "abc"), "64 hexadecimal digits");
        assertFails(run("verify-export", BACKUP.toString()), "it is a backup");
        assertFails(run("verify-export", "missing.jsonl"), "missing.jsonl: No such file");
    }

    @Test
    void nothingIsOverwrittenUnasked() throws Exception {
        Path file = Files.writeString(work.resolve("earlier.gz"), "an earlier backup");

        assertFails(run("backup", file.toString()), "--overwrite");
        assertFails(run("backup", file.toString(), "--overwrite"), "There is no database in");
        assertThat(file).hasContent("an earlier backup");

        assertThat(run("restore", BACKUP.toString()).out()).startsWith("Restored 2 tenants and 1 rule set.");
        assertFails(run("restore", BACKUP.toString()), "already holds records");
        assertThat(run("backup", file.toString(), "--overwrite").status()).isZero();
        try (var written = new GZIPInputStream(Files.newInputStream(file))) {
            assertThat(written).hasBinaryContent(Files.readAllBytes(BACKUP));
        }
    }

    private Exit run(String... arguments) throws Exception {
        return PackagedJar.run(Map.of("STOKER_DATA_DIR", work.resolve("data").toString()), arguments);
    }

    private static void assertFails(Exit exit, String words) {
        assertThat(exit.status()).isEqualTo(1);
        assertThat(exit.out()).isEmpty();
        assertThat(exit.err()).contains(words).hasLineCount(1);
    }
}
