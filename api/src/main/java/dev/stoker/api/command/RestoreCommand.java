package dev.stoker.api.command;

import dev.stoker.api.settings.Settings;
import dev.stoker.db.BackupReader;
import dev.stoker.db.BackupSummary;
import dev.stoker.db.DamagedBackup;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Loads a backup. */
@Command(
        name = "restore",
        description = "Verifies a backup and loads all of it, or nothing, into a database that has no records.",
        footer = "%nExit status: 0 restored, 1 nothing restored, 3 restored with its damage.")
public final class RestoreCommand extends FileCommand {

    @Parameters(paramLabel = "FILE", description = "A file that backup wrote, or - for standard input.")
    Path file = STANDARD_STREAM;

    @Option(names = "--allow-damage", description = "Loads a damaged chain or rule set as it is, and names the damage.")
    boolean allowDamage;

    @Mixin
    PublicKeyOption publicKeys = new PublicKeyOption();

    @Override
    Path file() {
        return file;
    }

    @Override
    int execute() throws IOException {
        try {
            BackupSummary restored = restore(new BackupReader(publicKeys.read(), allowDamage));
            System.out.println(VerificationText.of("Restored", restored));
            return restored.intact() ? DONE : DAMAGED;
        } catch (DamagedBackup damaged) {
            System.err.println(damaged.getMessage() + " To restore it as it is, add --allow-damage.");
            return FAILED;
        }
    }

    private BackupSummary restore(BackupReader reader) throws IOException {
        // First, so that a refused file leaves no empty database behind. A pipe can be read only once.
        if (!file.equals(STANDARD_STREAM) && Files.isRegularFile(file)) {
            reader.check(openFile());
        }
        try (InputStream backup = openFile();
                OpenStore target = OpenStore.migrated(Settings.environment())) {
            return target.store().backups().restore(backup, reader);
        }
    }
}
