package dev.stoker.db;

import dev.stoker.db.signing.VerifyingKey;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Checks an exported chain with no database. */
public final class Exports {
    private Exports() {}

    /**
     * Checks every record's hash and its link to the one before, holding one record at a time.
     *
     * @param head a hash kept elsewhere, which one of the records must have; or null
     * @param keys those whose signatures must cover every record; none to check the hashes alone
     * @throws InvalidArchive if the stream does not start as an export does
     */
    public static Verification verify(InputStream export, @Nullable String head, List<VerifyingKey> keys)
            throws IOException {
        var check = new ChainCheck(head, keys);
        boolean started = false;
        try (var lines = new JsonLinesReader(export)) {
            for (JsonNode line; check.isSound() && (line = lines.next()) != null; ) {
                if (!started && !line.has("answer")) {
                    throw notAnExport(
                            line.has(Backups.FORMAT_FIELD)
                                    ? "it is a backup, which restore verifies"
                                    : "its first line is not a record");
                }
                started = true;
                JsonLines.link(line)
                        .ifPresentOrElse(
                                check::accept, () -> check.unreadable("its line does not have a record's fields"));
            }
        } catch (JacksonException e) {
            if (!started) {
                throw notAnExport("its first line is not JSON");
            }
            check.unreadable("its line is cut short or is not JSON");
        }
        return check.result();
    }

    private static InvalidArchive notAnExport(String why) {
        return new InvalidArchive("This is not an export of the audit trail: " + why + ".");
    }
}
