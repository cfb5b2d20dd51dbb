package dev.stoker.db;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import tools.jackson.databind.JsonNode;

/** One reading of a backup by a {@link BackupReader}. */
final class BackupPass<E extends Exception> {
    private final BackupReader reader;
    private final JsonLinesReader lines;
    private final BackupReader.Target<E> target;
    private final Map<String, ChainCheck> chains = new TreeMap<>();
    private final Map<String, Long> lastSequences = new HashMap<>();
    private final Set<String> ruleSets = new HashSet<>();
    private final Set<String> damagedRuleSets = new TreeSet<>();

    BackupPass(BackupReader reader, JsonLinesReader lines, BackupReader.Target<E> target) {
        this.reader = reader;
        this.lines = lines;
        this.target = target;
    }

    BackupSummary run() throws E {
        requireKnownFormat(next());
        JsonNode line = next();
        for (; line.has("ruleSet"); line = next()) {
            addRuleSet(line);
        }
        for (; !line.has("end"); line = next()) {
            addRecord(line);
        }
        requireCounts(line);
        Map<String, Verification> results = new TreeMap<>();
        chains.forEach((tenant, check) -> results.put(tenant, allowed(tenant, check.result())));
        return new BackupSummary(results, ruleSets.size(), damagedRuleSets);
    }

    private static void requireKnownFormat(JsonNode first) {
        if (!first.has(Backups.FORMAT_FIELD)) {
            throw new InvalidArchive(
                    "This is not a backup. Make one with the backup command; an export lacks the rule sets.");
        }
        int format = first.path(Backups.FORMAT_FIELD).asInt(-1);
        if (format != Backups.UNSIGNED_FORMAT && format != Backups.SIGNED_FORMAT) {
            throw new InvalidArchive(
                    "This backup has format " + first.get(Backups.FORMAT_FIELD) + ", which needs a newer release.");
        }
    }

    private void addRuleSet(JsonNode line) throws E {
        String digest = line.path("ruleSet").asString();
        if (!line.path("sources").isObject()) {
            throw new InvalidArchive("The backup is damaged: rule set " + digest + " has no sources.");
        }
        Map<String, String> sources = Json.MAPPER.treeToValue(line.get("sources"), Json.TEXTS);
        if (!digest.equals(Digests.ruleSet(sources))) {
            noteDamage(digest, "the sources of rule set " + digest + " do not give that digest.");
        }
        ruleSets.add(digest);
        target.addRuleSet(digest, sources);
    }

    private void addRecord(JsonNode line) throws E {
        Link link = JsonLines.link(line)
                .orElseThrow(() -> new InvalidArchive("The backup is damaged: a line is not a record."));
        lastSequences.merge(link.tenant(), link.sequence(), Math::max);
        ChainCheck check = chains.computeIfAbsent(link.tenant(), tenant -> new ChainCheck(null, reader.keys()));
        RecordSummary summary = check.accept(link).orElse(null);
        if (summary == null) {
            allowed(link.tenant(), check.result());
            target.addUnverified(link);
            return;
        }
        if (!ruleSets.contains(summary.ruleSet()) && !damagedRuleSets.contains(summary.ruleSet())) {
            noteDamage(summary.ruleSet(), "it lacks rule set " + summary.ruleSet() + ".");
            target.addRuleSet(summary.ruleSet(), Map.of());
        }
        target.addVerified(link, summary);
    }

    /** The last line counts each chain by its last sequence, which a record removed from the database leaves as it is. */
    private void requireCounts(JsonNode end) {
        long records =
                lastSequences.values().stream().mapToLong(Long::longValue).sum();
        // Looking past the last line also makes gzip compare its checksum.
        if (end.path("records").asLong(-1) != records
                || end.path("ruleSets").asInt(-1) != ruleSets.size()
                || lines.next() != null) {
            throw new InvalidArchive("The backup is damaged: it does not hold what its last line counts.");
        }
    }

    private Verification allowed(String tenant, Verification chain) {
        Damage damage = chain.damage();
        if (damage != null && !reader.allowDamage()) {
            throw new DamagedBackup("The chain of tenant " + tenant + " is damaged. " + damage.message());
        }
        return chain;
    }

    private void noteDamage(String ruleSet, String how) {
        if (!reader.allowDamage()) {
            throw new DamagedBackup("The backup is damaged: " + how);
        }
        damagedRuleSets.add(ruleSet);
    }

    private JsonNode next() {
        JsonNode line = lines.next();
        if (line == null) {
            throw new InvalidArchive("The backup is cut short: its last line is missing.");
        }
        return line;
    }
}
