package dev.stoker.rules.preflight;

import dev.stoker.rules.storage.Reading;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.JsonNodeFactory;

/**
 * One way to mend a check. Lower ranks are offered first.
 *
 * @param advice an instruction with no capital and no full stop
 */
public record Remedy(
        Reading reading, int rank, String advice, @Nullable Patch patch) {

    public static Remedy advice(Reading reading, int rank, String advice) {
        return new Remedy(reading, rank, advice, null);
    }

    public static Remedy ofWorkload(Reading reading, int rank, String advice, String field, String value) {
        return new Remedy(
                reading,
                rank,
                advice,
                new Patch(Patch.setting(JsonNodeFactory.instance.objectNode(), field, value), null));
    }
}
