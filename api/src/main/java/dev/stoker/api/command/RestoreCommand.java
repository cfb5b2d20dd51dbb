package dev.stoker.api.command;

import dev.stoker.api.settings.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Loads a backup. */
@Command(
        name = "restore",
        description = "Verifies a backup and loads all of it, or nothing, into a database that has no records.",
        footer = "%nExit status: 0 restored, 1 nothing restored.")
public final class RestoreCommand extends FileCommand {

    @Parameters(paramLabel = "FILE", description = "A file that backup wrote, or - for standard input.")
    Path file = STANDARD_STREAM;

    @Override
    Path file() {
        return file;
    }

    @Override
    int execute() throws IOException {
        try (InputStream backup = openFile();
                OpenStore target = OpenStore.migrated(Settings.environment())) {
            System.out.println(Reports.of("Restored", target.store().backups().restore(backup)));
            return DONE;
        }
    }
}
