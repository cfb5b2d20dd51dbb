package dev.stoker.rules.engine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Numbers the rules, so that a session can note those that fired as bits. */
final class RuleIndex {

    private final List<RuleInfo> rules;
    private final Map<String, Integer> numbers = new HashMap<>();

    RuleIndex(List<RuleInfo> rules) {
        this.rules = rules;
        rules.forEach(rule -> numbers.put(rule.id(), numbers.size()));
    }

    int numberOf(String id) {
        return Objects.requireNonNull(numbers.get(id));
    }

    List<RuleInfo> numbered(BitSet chosen) {
        List<RuleInfo> found = new ArrayList<>(chosen.cardinality());
        for (int number = chosen.nextSetBit(0); number >= 0; number = chosen.nextSetBit(number + 1)) {
            found.add(rules.get(number));
        }
        return found;
    }
}
