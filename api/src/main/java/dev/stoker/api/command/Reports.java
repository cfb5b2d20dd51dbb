package dev.stoker.api.command;

import dev.stoker.db.BackupSummary;
import dev.stoker.db.Damage;
import dev.stoker.db.Verification;

/** What the commands tell a person. */
final class Reports {

    private Reports() {}

    static String of(Verification chain) {
        Damage damage = chain.damage();
        String sound = count(chain.records(), "record") + (chain.head() == null ? "" : ", head " + chain.head());
        return damage == null
                ? "Intact: " + sound + "."
                : "NOT INTACT. " + damage.message() + " Sound up to there: " + sound + ".";
    }

    /** A line of totals, then one for each tenant. */
    static String of(String done, BackupSummary backup) {
        var text = new StringBuilder(done + " " + count(backup.chains().size(), "tenant") + " and "
                + count(backup.ruleSets(), "rule set") + ".");
        backup.chains().forEach((tenant, chain) -> text.append("%n  %s: %s".formatted(tenant, of(chain))));
        return text.toString();
    }

    private static String count(long number, String thing) {
        return number + " " + thing + (number == 1 ? "" : "s");
    }
}
