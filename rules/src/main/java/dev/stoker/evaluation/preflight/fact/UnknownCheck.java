package dev.stoker.evaluation.preflight.fact;

import dev.stoker.rules.storage.Role;
import dev.stoker.text.Prose;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that keeps a pre-flight from telling, other than a missing figure. */
public record UnknownCheck(String id, @Nullable Role role, String message, String fix) {

    private static final int MOST_LISTED = 10;

    public static UnknownCheck inCoverage(@Nullable Role role, String message, String fix) {
        return new UnknownCheck("coverage", role, message, fix);
    }

    /** Names in order, cut short since a plan may have thousands. */
    public static String listing(List<String> names) {
        return Prose.list(names.stream().sorted().toList(), MOST_LISTED);
    }
}
