package dev.stoker.api.command;

import dev.stoker.api.settings.Settings;
import dev.stoker.db.BackupReader;
import dev.stoker.db.BackupSummary;
import dev.stoker.db.Backups;
import dev.stoker.db.InvalidArchive;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a backup. Its report goes to standard error, since standard output may be the backup. */
@Command(
        name = "backup",
        description = "Copies every tenant's records and the rule sets to a file. The service may be running.",
        footer = "%nExit status: 0 written, 1 not written, 3 written but a chain or rule set is damaged.")
public final class BackupCommand extends FileCommand {

    @Parameters(paramLabel = "FILE", description = "Such as stoker.jsonl.gz, or - for standard output.")
    Path file = STANDARD_STREAM;

    @Option(
            names = "--overwrite",
            description = "Replaces the file if it exists, once the new backup is whole and holds all that it held.")
    boolean overwrite;

    @Override
    Path file() {
        return file;
    }

    @Override
    int execute() throws IOException {
        boolean toFile = !file.equals(STANDARD_STREAM);
        if (toFile && Files.exists(file) && !(overwrite && Files.isRegularFile(file))) {
            System.err.println(
                    file + " exists. Name a new file" + (Files.isRegularFile(file) ? ", or add --overwrite." : "."));
            return FAILED;
        }
        try (OpenStore source = OpenStore.existing(Settings.environment())) {
            Backups backups = source.store().backups();
            // Not System.out, which would hide a full disk or a closed pipe.
            return toFile ? writeFile(backups) : report(backups.write(new FileOutputStream(FileDescriptor.out)));
        }
    }

    private int writeFile(Backups backups) throws IOException {
        try (var partial = new PartialFile(file)) {
            BackupSummary backup = backups.write(Files.newOutputStream(partial.path()));
            Optional<String> loss = Files.exists(file) ? lossOnReplacing(backups, backup) : Optional.empty();
            if (loss.isPresent()) {
                System.err.println(file + " " + loss.get()
                        + ", so it was kept. Check the database's settings, or name a new file.");
                return FAILED;
            }
            partial.publish();
            return report(backup);
        }
    }

    private Optional<String> lossOnReplacing(Backups backups, BackupSummary newer) throws IOException {
        try {
            return backups.lossOnReplacing(BackupReader.AS_IT_IS.check(openFile()), newer);
        } catch (InvalidArchive unreadable) {
            // It may be a good backup that was encrypted in place, or that a later release wrote.
            boolean surelyBetter =
                    Files.size(file) == 0 || (newer.intact() && !newer.chains().isEmpty());
            return surelyBetter
                    ? Optional.empty()
                    : Optional.of("cannot be compared with the database, which is empty or damaged");
        }
    }

    private static int report(BackupSummary backup) {
        System.err.println(VerificationText.of("Backed up", backup));
        return backup.intact() ? DONE : DAMAGED;
    }
}
