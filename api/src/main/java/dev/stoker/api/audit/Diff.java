package dev.stoker.api.audit;

import dev.stoker.db.StoredRecord;
import java.util.List;

/**
 * What differs between two recommendations.
 *
 * @param id The record that `to` values come from.
 * @param against The record that `from` values come from.
 * @param identical Whether spec, rule set and answer are all the same.
 * @param changes Paths under `spec` are the input, `ruleSet` is the rules, and the rest is the answer.
 */
record Diff(String id, String against, boolean identical, List<Change> changes) {

    static Diff between(StoredRecord against, StoredRecord record) {
        List<Change> changes = Changes.between(against.answer(), record.answer());
        return new Diff(
                record.summary().id().toString(), against.summary().id().toString(), changes.isEmpty(), changes);
    }
}
