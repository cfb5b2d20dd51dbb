package dev.stoker.rules.quote;

import dev.stoker.rules.preflight.CheckPhrases;
import dev.stoker.rules.preflight.StatedStorage;
import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.storage.Bandwidth;
import dev.stoker.rules.storage.Gauge;
import dev.stoker.rules.storage.LimitLoad;
import dev.stoker.rules.storage.Load;
import dev.stoker.rules.storage.Reading;
import dev.stoker.rules.storage.Tier;
import java.util.Locale;
import java.util.Objects;

/** What set an item's size, as a word and as a sentence. */
record SizedBy(String id, String sentence) {

    static final SizedBy MINIMUM = new SizedBy("minimum", "It is the smallest of its type.");
    static final SizedBy USAGE = new SizedBy("usage", "It has no size to choose.");

    /** From a check that the next smaller size misses. */
    static SizedBy of(Reading missed, Bar bar) {
        Tier tier = bar.order().tier();
        Amount need =
                Objects.requireNonNull(bar.waived().contains(missed.id()) ? missed.floor(tier) : missed.required(tier));
        String sentence = missed.id().equals(Gauge.SHARED_BUDGET)
                ? "A smaller one could not carry its steady reads and writes at once."
                : "A smaller one would not give " + CheckPhrases.of(missed.id(), need) + ".";
        return new SizedBy(word(missed), sentence);
    }

    private static String word(Reading reading) {
        Load load = reading.loads().get(0);
        if (load instanceof Bandwidth bandwidth) {
            boolean oneWay =
                    reading.loads().size() == 1 && bandwidth.transfers().size() == 1;
            return oneWay ? bandwidth.transfers().get(0).direction().name().toLowerCase(Locale.ROOT) : "readWrite";
        }
        if (load instanceof LimitLoad bound) {
            return StatedStorage.fieldFor(bound.limit());
        }
        return reading.id();
    }
}
