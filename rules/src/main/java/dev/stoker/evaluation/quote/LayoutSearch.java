package dev.stoker.evaluation.quote;

import dev.stoker.evaluation.preflight.ClientNodes;
import dev.stoker.evaluation.quote.fact.AllowedKind;
import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.StorageKind;
import dev.stoker.rules.workload.WorkloadSpec;
import dev.stoker.storage.model.LoadChecker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries every way to group a workload's roles into storages, and keeps the best. */
final class LayoutSearch {

    private final ProductSearch catalog;
    private final WorkloadSpec spec;

    private final AllowedChoices allowed;
    private final BiFunction<List<Role>, StorageKind, RoleLoads> loadsOn;
    private final boolean pricedOnly;
    private final List<Role> roles;
    private final Map<Integer, @Nullable StorageLayout> together = new HashMap<>();
    private final Map<Integer, @Nullable StorageLayout> bestFor = new HashMap<>(Map.of(0, StorageLayout.EMPTY));

    /**
     * @param loadsOn what some of the roles ask of one storage of a kind
     * @param pricedOnly whether to pass over storage that has no price
     */
    LayoutSearch(
            ProductSearch catalog,
            WorkloadSpec spec,
            AllowedChoices allowed,
            List<Role> roles,
            BiFunction<List<Role>, StorageKind, RoleLoads> loadsOn,
            boolean pricedOnly) {
        this.pricedOnly = pricedOnly;
        this.catalog = catalog;
        this.spec = spec;
        this.allowed = allowed;
        this.roles = roles;
        this.loadsOn = loadsOn;
    }

    /** Takes over what a search along another dataset path found for the roles that no path changes. */
    void reuse(LayoutSearch other) {
        other.together.forEach((group, layout) -> {
            List<Role> members = other.rolesOf(group);
            if (!members.contains(Role.DATASET) && !members.contains(Role.ARCHIVE)) {
                together.put(
                        members.stream()
                                .mapToInt(role -> 1 << roles.indexOf(role))
                                .sum(),
                        layout);
            }
        });
    }

    /** Absent if some role has no storage that reaches the tier. */
    @Nullable
    StorageLayout best() {
        return best((1 << roles.size()) - 1);
    }

    /** Why the first role that has no storage has none. */
    String whyNot() {
        Role role = IntStream.range(0, roles.size())
                .filter(at -> inOne(1 << at) == null)
                .mapToObj(roles::get)
                .findFirst()
                .orElseThrow();
        List<WantedStorage> kinds = Arrays.stream(StorageKind.values())
                .filter(kind -> !allowed.allowedKinds(List.of(role), kind).isEmpty())
                .map(kind -> wanted(List.of(role), kind))
                .toList();
        return kinds.stream()
                .flatMap(wanted -> Stream.of(
                        catalog.limitingCheck(wanted),
                        FlashSearch.of(wanted).map(FlashSearch::limitingCheck).orElse(null)))
                .filter(Objects::nonNull)
                .max(LimitingCheck.BY_NEARNESS)
                .map(LimitingCheck::sentence)
                .or(() -> kinds.stream()
                        .flatMap(wanted -> FlashSearch.tooManyNodes(wanted).stream())
                        .findFirst())
                .orElse("This provider sells no kind of storage that suits " + role.phrase() + ".");
    }

    /** A set of roles is a bit for each. Its first role shares a storage with each subset of the others in turn. */
    private @Nullable StorageLayout best(int roleSet) {
        if (bestFor.containsKey(roleSet)) {
            return bestFor.get(roleSet);
        }
        StorageLayout best = null;
        for (int group = roleSet; group > 0; group = (group - 1) & roleSet) {
            StorageLayout first = (group & Integer.lowestOneBit(roleSet)) == 0 ? null : inOne(group);
            StorageLayout rest = first == null ? null : best(roleSet & ~group);
            if (first != null && rest != null) {
                best = StorageLayout.better(best, first.plus(rest), allowed.ranking());
            }
        }
        bestFor.put(roleSet, best);
        return best;
    }

    private @Nullable StorageLayout inOne(int group) {
        if (!together.containsKey(group)) {
            together.put(group, inOne(rolesOf(group)));
        }
        return together.get(group);
    }

    private List<Role> rolesOf(int group) {
        List<Role> members = new ArrayList<>();
        for (int at = 0; at < roles.size(); at++) {
            if ((group >> at & 1) == 1) {
                members.add(roles.get(at));
            }
        }
        return members;
    }

    private @Nullable StorageLayout inOne(List<Role> group) {
        StorageLayout best = null;
        for (boolean lastResort : List.of(false, true)) {
            for (StorageKind kind : StorageKind.values()) {
                List<AllowedKind> allowedKinds = allowed.allowedKinds(group, kind);
                if (!allowedKinds.isEmpty()
                        && lastResort
                                == allowedKinds.stream()
                                        .anyMatch(choice -> choice.when() == AllowedKind.When.LAST_RESORT)) {
                    best = StorageLayout.better(best, layoutOf(wanted(group, kind), allowedKinds), allowed.ranking());
                }
            }
            // A group needs a last resort only if one of its roles does.
            if (best != null || (group.size() > 1 && group.stream().noneMatch(this::needsLastResort))) {
                break;
            }
        }
        return best;
    }

    private boolean needsLastResort(Role role) {
        StorageLayout alone = inOne(1 << roles.indexOf(role));
        return alone != null && alone.entries().get(0).allowedKinds().get(0).when() == AllowedKind.When.LAST_RESORT;
    }

    private @Nullable StorageLayout layoutOf(WantedStorage wanted, List<AllowedKind> allowedKinds) {
        SizedStorage sized = catalog.best(wanted);
        SizedStorage built = FlashSearch.of(wanted)
                .filter(unused -> !pricedOnly)
                .map(FlashSearch::smallest)
                .orElse(null);
        if (built != null && built.beats(sized, allowed.ranking())) {
            sized = built;
        }
        return sized == null || (pricedOnly && Double.isInfinite(sized.cost()))
                ? null
                : new StorageLayout(List.of(new StorageLayout.Entry(wanted, allowedKinds, sized)));
    }

    private WantedStorage wanted(List<Role> group, StorageKind kind) {
        RoleLoads own = loadsOn.apply(group, kind);
        return new WantedStorage(
                group,
                kind,
                own,
                new LoadChecker(own.loads()),
                allowed,
                ClientNodes.typeFor(spec, group, catalog.machines()));
    }
}
