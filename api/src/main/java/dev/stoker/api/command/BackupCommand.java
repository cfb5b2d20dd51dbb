package dev.stoker.api.command;

import static java.util.Objects.requireNonNull;

import dev.stoker.api.settings.Settings;
import dev.stoker.db.AuditStore;
import dev.stoker.db.BackupSummary;
import dev.stoker.db.Verification;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a backup. Its report goes to standard error, since standard output may be the backup. */
@Command(
        name = "backup",
        description = "Copies every tenant's records and the rule sets to a file. The service may be running.",
        footer = "%nExit status: 0 written, 1 not written, 3 written but a chain is damaged.")
public final class BackupCommand extends FileCommand {

    @Parameters(paramLabel = "FILE", description = "Such as stoker.jsonl.gz, or - for standard output.")
    Path file = STANDARD_STREAM;

    @Option(names = "--overwrite", description = "Replaces the file if it exists, once the new backup is whole.")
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
            // Not System.out, which would hide a full disk or a closed pipe.
            BackupSummary backup = toFile
                    ? writeFile(source.store())
                    : source.store().backups().write(new FileOutputStream(FileDescriptor.out));
            System.err.println(Reports.of("Backed up", backup));
            return backup.chains().values().stream().allMatch(Verification::intact) ? DONE : DAMAGED;
        }
    }

    /** The name appears only once the backup is whole and on disk. A temporary file is its owner's alone to read. */
    private BackupSummary writeFile(AuditStore store) throws IOException {
        Path partial =
                Files.createTempFile(requireNonNull(file.toAbsolutePath().getParent()), "stoker-backup", ".partial");
        partial.toFile().deleteOnExit();
        BackupSummary backup = store.backups().write(Files.newOutputStream(partial));
        try (FileChannel written = FileChannel.open(partial, StandardOpenOption.WRITE)) {
            written.force(true);
        }
        Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        return backup;
    }
}
