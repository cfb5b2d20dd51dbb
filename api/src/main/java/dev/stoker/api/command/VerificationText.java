package dev.stoker.api.command;

import dev.stoker.db.BackupSummary;
import dev.stoker.db.Damage;
import dev.stoker.db.Verification;

/** What a check of a chain or a backup found, as the commands tell it to a person. */
final class VerificationText {

    private VerificationText() {}

    static String of(Verification chain) {
        Damage damage = chain.damage();
        String sound = count(chain.records(), "record") + (chain.head() == null ? "" : ", head " + chain.head());
        Verification.Signed signed = chain.signed();
        return damage == null
                ? "Intact: " + sound + "." + (signed == null ? "" : of(signed))
                : "NOT INTACT. " + damage.message() + " Sound up to there: " + sound + ".";
    }

    private static String of(Verification.Signed signed) {
        Verification.Adoption adopted = signed.lastAdoption();
        String text = " All are signed, the last at " + signed.at() + " by key " + signed.keyId() + ".";
        return adopted == null
                ? text
                : text + " Records " + adopted.from() + " to " + adopted.to() + " were adopted at " + adopted.at()
                        + ", and are proved unchanged only since then.";
    }

    /** A line of totals, then one for each tenant and each damaged rule set. */
    static String of(String done, BackupSummary backup) {
        var text = new StringBuilder(done + " " + count(backup.chains().size(), "tenant") + " and "
                + count(backup.ruleSets(), "rule set") + ".");
        backup.chains().forEach((tenant, chain) -> text.append("%n  %s: %s".formatted(tenant, of(chain))));
        backup.damagedRuleSets()
                .forEach(digest -> text.append(
                        "%n  Rule set %s: NOT INTACT. Its sources were changed or removed.".formatted(digest)));
        if (backup.chains().isEmpty()) {
            text.append(" It holds no records.");
        }
        return text.toString();
    }

    private static String count(long number, String thing) {
        return number + " " + thing + (number == 1 ? "" : "s");
    }
}
