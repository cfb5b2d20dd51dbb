package dev.stoker.api.access;

import static java.util.Objects.requireNonNull;

import dev.stoker.api.settings.BadSetting;
import dev.stoker.api.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes an API key. The key alone goes to standard output, so that a script can capture it. */
@Command(name = "key", description = "Makes an API key, prints it once, and adds its hash to the keys file.")
public final class KeyCommand implements Runnable {

    @Parameters(paramLabel = "CALLER", description = "Who holds the key, as the audit trail will name them.")
    String caller = "";

    @Option(names = "--tenant", paramLabel = "NAME", description = "Whose records it reaches (${DEFAULT-VALUE}).")
    String tenant = Caller.DEFAULT_TENANT;

    @Option(
            names = "--scopes",
            split = ",",
            paramLabel = "SCOPE",
            defaultValue = "read,write",
            description = "Any of read, write, audit and metrics (${DEFAULT-VALUE}).")
    Set<Scope> scopes = Set.of();

    @Option(names = "--no-save", description = "Writes no file, and prints the entry for STOKER_KEYS on a second line.")
    boolean noSave;

    @Override
    public void run() {
        if (!Caller.isName(caller) || !Caller.isName(tenant)) {
            throw new BadSetting(
                    "A caller or tenant starts with a letter or digit, and has at most 128 of those and . _ @ -");
        }
        String key = KeyEntry.newKey();
        var entry = new KeyEntry(new Caller(caller, tenant, scopes), KeyEntry.hashOf(key));
        if (noSave) {
            System.out.println(key);
            System.out.println(entry.text());
        } else {
            save(entry, Settings.bind(Settings.environment(), AccessSettings.class));
            System.out.println(key);
        }
    }

    private static void save(KeyEntry entry, AccessSettings settings) {
        Path file = settings.keysPath().toAbsolutePath();
        boolean first = settings.open();
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            boolean midLine = Files.exists(file) && !Files.readString(file).matches("(?s)(.*\n)?");
            String line = (midLine ? "\n" : "") + entry.text() + "\n";
            Files.writeString(file, line, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException failure) {
            throw new BadSetting("The keys file " + file + " cannot be written: " + failure, failure);
        }
        System.err.println("Added to " + file + ". Keep the key: only its hash is stored."
                + (first ? " This ends open mode; restart Stoker if it is running." : ""));
    }
}
