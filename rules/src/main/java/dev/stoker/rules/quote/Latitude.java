package dev.stoker.rules.quote;

import dev.stoker.rules.engine.Session;
import dev.stoker.rules.placement.Needed;
import dev.stoker.rules.placement.Rejection;
import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.StorageKind;
import dev.stoker.rules.storage.Trait;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the rules allow a quote to buy at one tier. */
record Latitude(
        List<Role> roles, List<Choice> choices, List<Avoid> avoided, List<Apart> apart, List<Rejection> rejections) {

    static Latitude read(Session session) {
        return new Latitude(
                session.facts(Needed.class).stream()
                        .map(Needed::role)
                        .distinct()
                        .sorted()
                        .toList(),
                session.facts(Choice.class).stream()
                        .sorted(Comparator.comparing(Choice::when)
                                .thenComparing(Choice::role)
                                .thenComparing(Choice::kind)
                                .thenComparing(Choice::message))
                        .toList(),
                session.facts(Avoid.class),
                session.facts(Apart.class),
                session.facts(Rejection.class));
    }

    Map<Role, StorageKind> recommended() {
        Map<Role, StorageKind> kinds = new EnumMap<>(Role.class);
        choices.stream()
                .filter(choice -> choice.when() == Choice.When.RECOMMENDED)
                .forEach(choice -> kinds.put(choice.role(), choice.kind()));
        return kinds;
    }

    boolean allowsCache() {
        return choices.stream().anyMatch(choice -> choice.kind() == StorageKind.OBJECT_STORAGE_WITH_NVME_CACHE);
    }

    /** A cache changes what the dataset asks, so configurations with and without one are sought apart. */
    Latitude withCache(boolean cached) {
        List<Choice> left = choices.stream()
                .filter(choice -> choice.role() != Role.DATASET
                        || cached == (choice.kind() == StorageKind.OBJECT_STORAGE_WITH_NVME_CACHE))
                .toList();
        return new Latitude(roles, left, avoided, apart, rejections);
    }

    /** The ground on which each role may be in one storage of this kind; empty if they may not all be. */
    List<Choice> grounds(List<Role> group, StorageKind kind) {
        // Loops, since a quote asks this thousands of times.
        List<Choice> open = new ArrayList<>();
        boolean boughtAnyway = false;
        for (Choice choice : choices) {
            if (bought(choice.kind()) == kind && group.contains(choice.role())) {
                open.add(choice);
                boughtAnyway |= choice.when().compareTo(Choice.When.BOUGHT_ANYWAY) < 0;
            }
        }
        List<Choice> grounds = new ArrayList<>();
        for (Role role : group) {
            Choice ground = firstFor(role, open, boughtAnyway);
            if (ground == null || (group.size() > 1 && apart.contains(new Apart(role, kind)))) {
                return List.of();
            }
            grounds.add(ground);
        }
        return grounds;
    }

    Set<Trait> avoidedBy(List<Role> group) {
        return avoided.stream()
                .filter(avoid -> group.contains(avoid.role()))
                .map(Avoid::trait)
                .collect(Collectors.toSet());
    }

    private static @Nullable Choice firstFor(Role role, List<Choice> open, boolean boughtAnyway) {
        for (Choice choice : open) {
            if (choice.role() == role && (boughtAnyway || choice.when() != Choice.When.BOUGHT_ANYWAY)) {
                return choice;
            }
        }
        return null;
    }

    /** The cache is on the nodes, so all that is bought for it is the bucket. */
    private static StorageKind bought(StorageKind kind) {
        return kind.isObjectStore() ? StorageKind.OBJECT_STORAGE : kind;
    }
}
