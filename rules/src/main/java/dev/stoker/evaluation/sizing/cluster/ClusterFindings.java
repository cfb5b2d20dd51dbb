package dev.stoker.evaluation.sizing.cluster;

import dev.stoker.evaluation.answer.Notice;
import dev.stoker.rules.finding.Severity;
import dev.stoker.text.Prose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gathers a cluster's findings: its own, and each error and warning of its members once, with their names. */
public final class ClusterFindings {

    private static final int NAMES_SHOWN = 3;

    private final Set<Notice> own = new LinkedHashSet<>();
    private final Map<Notice, List<String>> ofMembers = new LinkedHashMap<>();

    public void addOwn(List<Notice> findings) {
        own.addAll(findings);
    }

    public void add(String member, List<Notice> findings) {
        findings.stream()
                .filter(each -> each.severity() != Severity.INFO)
                .forEach(each -> ofMembers
                        .computeIfAbsent(each, unused -> new ArrayList<>())
                        .add(member));
    }

    /** The most severe first. */
    public List<Notice> all() {
        List<Notice> all = new ArrayList<>(own);
        ofMembers.forEach((finding, names) -> {
            if (!own.contains(finding)) {
                all.add(new Notice(
                        finding.id(),
                        finding.severity(),
                        about(names, finding.message()),
                        finding.fix(),
                        finding.rule()));
            }
        });
        all.sort(Comparator.comparing(Notice::severity).thenComparing(Notice::id));
        return all;
    }

    /** "For a, b, c and 4 more: ...". */
    public static String about(List<String> members, String message) {
        return "For " + Prose.list(members, NAMES_SHOWN) + ": " + message;
    }
}
