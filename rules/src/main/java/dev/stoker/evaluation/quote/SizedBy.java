package dev.stoker.evaluation.quote;

import dev.stoker.evaluation.preflight.CheckPhrases;
import dev.stoker.evaluation.preflight.StatedStorage;
import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.storage.Tier;
import dev.stoker.storage.model.Bandwidth;
import dev.stoker.storage.model.Comparison;
import dev.stoker.storage.model.LimitLoad;
import dev.stoker.storage.model.Load;
import dev.stoker.storage.model.LoadChecker;
import java.util.Locale;
import java.util.Objects;

/** What set an item's size, as a word and as a sentence. */
record SizedBy(String id, String sentence) {

    static final SizedBy MINIMUM = new SizedBy("minimum", "It is the smallest of its type.");
    static final SizedBy GOODPUT = new SizedBy("goodput", "A smaller one would lose more GPU time than it saves.");
    static final SizedBy USAGE = new SizedBy("usage", "It has no size to choose.");

    /** From a check that the next smaller size misses. */
    static SizedBy of(Comparison missed, PassCriteria criteria) {
        Tier tier = criteria.wanted().tier();
        Amount need = Objects.requireNonNull(
                !criteria.wanted().mustMeet(missed) || criteria.waived().contains(missed.id())
                        ? missed.minimum(criteria.wanted().goal())
                        : missed.required(tier));
        String sentence = missed.id().equals(LoadChecker.SHARED_BUDGET)
                ? "A smaller one could not carry its steady reads and writes at once."
                : "A smaller one would not give " + CheckPhrases.of(missed.id(), need) + ".";
        return new SizedBy(word(missed), sentence);
    }

    private static String word(Comparison comparison) {
        Load load = comparison.loads().get(0);
        if (load instanceof Bandwidth bandwidth) {
            boolean oneWay = !comparison.id().equals(LoadChecker.SHARED_BUDGET)
                    && bandwidth.transfers().size() == 1;
            return oneWay ? bandwidth.transfers().get(0).direction().name().toLowerCase(Locale.ROOT) : "readWrite";
        }
        if (load instanceof LimitLoad bound) {
            return StatedStorage.fieldFor(bound.limit());
        }
        return comparison.id();
    }
}
