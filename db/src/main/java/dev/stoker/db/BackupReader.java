package dev.stoker.db;

import dev.stoker.db.signing.VerifyingKey;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;

/**
 * Reads backups, verifying them on the way and holding one record at a time. A file that is cut short or is no backup
 * is always an {@link InvalidArchive}.
 *
 * @param keys those whose signatures must cover every record; none to check the hashes alone
 * @param allowDamage reports a damaged chain or rule set in the summary, and not as a {@link DamagedBackup}
 */
public record BackupReader(List<VerifyingKey> keys, boolean allowDamage) {
    public static final BackupReader AS_IT_IS = new BackupReader(List.of(), true);

    /** Takes what a backup holds, in its order. */
    interface Target<E extends Exception> {
        default void addRuleSet(String digest, Map<String, String> sources) throws E {}

        default void addVerified(Link link, RecordSummary summary) throws E {}

        /** A record at or after its chain's first damage. */
        default void addUnverified(Link link) throws E {}
    }

    /** Finds what a restore would, with no database, and closes the stream. */
    public BackupSummary check(InputStream backup) throws IOException {
        return read(backup, new Target<RuntimeException>() {});
    }

    <E extends Exception> BackupSummary read(InputStream backup, Target<E> target) throws IOException, E {
        try (backup;
                var lines = new JsonLinesReader(backup)) {
            return new BackupPass<>(this, lines, target).run();
        } catch (JacksonException e) {
            throw new InvalidArchive("The file is not a backup, or is damaged or cut short.");
        }
    }
}
