package dev.stoker.api.command;

import dev.stoker.db.Exports;
import dev.stoker.db.Verification;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Checks an export with no service and no database. */
@Command(
        name = "verify-export",
        description = "Checks the hash chain in a file from GET /v1/audit/export. Needs no service.",
        footer = "%nExit status: 0 intact, 1 could not be checked, 3 not intact.")
public final class VerifyExportCommand extends FileCommand {

    @Parameters(paramLabel = "FILE", description = "The export, gzipped or not, or - for standard input.")
    Path file = STANDARD_STREAM;

    @Option(
            names = "--head",
            paramLabel = "HASH",
            description = "A hash kept elsewhere, which the chain must hold. Without it, a cut tail goes unseen.")
    @Nullable
    String head;

    @Mixin
    PublicKeyOption publicKeys = new PublicKeyOption();

    @Override
    Path file() {
        return file;
    }

    @Override
    int execute() throws IOException {
        if (head != null && !Verification.isHash(head.strip())) {
            System.err.println("--head takes a record's hash: 64 hexadecimal digits.");
            return FAILED;
        }
        try (InputStream export = openFile()) {
            Verification chain = Exports.verify(export, head == null ? null : head.strip(), publicKeys.read());
            if (chain.intact() && chain.records() == 0) {
                // This is what a download that failed leaves behind.
                System.err.println(file + " holds no records, so nothing was checked.");
                return FAILED;
            }
            System.out.println(VerificationText.of(chain));
            return chain.intact() ? DONE : DAMAGED;
        }
    }
}
