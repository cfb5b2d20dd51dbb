package dev.stoker.api.command;

import dev.stoker.api.access.Caller;
import dev.stoker.api.settings.BadSetting;
import dev.stoker.api.settings.Settings;
import dev.stoker.api.settings.SigningSettings;
import dev.stoker.db.Verification;
import dev.stoker.db.signing.SigningKey;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Adopts records on the word of the key's holder. It takes a hash, so that it never signs whatever the database holds. */
@Command(
        name = "sign",
        description = "Signs a tenant's records, from the first up to one whose hash you trust.",
        footer =
                "%nIt reads the service's settings. Exit status: 0 signed, 1 not signed, 3 not signed since the chain is damaged or lacks that hash.")
public final class SignCommand extends StoreCommand {
    @Parameters(paramLabel = "HASH", description = "The hash of the last record to sign.")
    String head = "";

    @Option(names = "--tenant", paramLabel = "NAME", description = "Whose chain it is (${DEFAULT-VALUE}).")
    String tenant = Caller.DEFAULT_TENANT;

    @Override
    int run() {
        if (!Verification.isHash(head.strip())) {
            System.err.println("Give a record's hash: 64 hexadecimal digits.");
            return FAILED;
        }
        var environment = Settings.environment();
        SigningKey key = SigningSettings.of(environment)
                .readKey()
                .orElseThrow(() -> new BadSetting("Set STOKER_SIGNING_KEY_FILE as the service has it."));
        OpenStore.requireExisting(environment);
        try (OpenStore target = OpenStore.migrated(environment)) {
            Verification chain = target.store().trail().adopt(tenant, head.strip(), key);
            System.out.println((chain.intact() ? "Signed by key " + key.id() + ". " : "Nothing was signed. ")
                    + VerificationText.of(chain));
            return chain.intact() ? DONE : DAMAGED;
        }
    }
}
