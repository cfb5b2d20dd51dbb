package dev.stoker.storage.model;

import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.StorageKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Measures a storage against the loads of its roles. It is arithmetic alone, so a search can call it without a session. */
public final class LoadChecker {

    public static final String SHARED_BUDGET = "sharedBudget";

    private final List<Attachments> attachments;
    private final List<CapacityLoad> spaces;
    private final List<Bandwidth> bandwidths;
    private final List<LimitLoad> limits;
    private final List<LimitLoad> files;
    private final List<Transfer> continuous;
    private final List<SteadySum> sums;

    /** A search holds many storages to the same loads, so it makes one checker for them. */
    public LoadChecker(List<? extends Load> loads) {
        attachments = only(Attachments.class, loads);
        spaces = only(CapacityLoad.class, loads);
        bandwidths = only(Bandwidth.class, loads);
        limits = only(LimitLoad.class, loads);
        continuous = only(Transfer.class, loads);
        continuous.removeIf(load -> !load.continuous());
        only(SimultaneousTransfers.class, loads).forEach(load -> continuous.addAll(load.transfers()));
        sums = SteadySum.in(loads);
        files = limits.stream().filter(load -> load.limit() == Limit.INODES).toList();
        limits.removeIf(load -> load.limit() == Limit.INODES);
    }

    public static List<Comparison> measure(Storage storage, List<? extends Load> loads) {
        return new LoadChecker(loads).measure(storage);
    }

    /** Capacities, files and the loads that never stop add up. Bursts are read one by one. */
    public List<Comparison> measure(Storage storage) {
        List<Comparison> comparisons = new ArrayList<>();
        if (!spaces.isEmpty()) {
            comparisons.add(capacity(storage, spaces, attachments));
        }
        bandwidths.forEach(load -> comparisons.add(bandwidth(storage, load)));
        if (!files.isEmpty()) {
            comparisons.add(inodes(storage, files));
        }
        limits.forEach(load -> comparisons.add(bound(storage, load, attachments)));
        attachmentLimit(storage, attachments).ifPresent(comparisons::add);
        if (storage.has(Trait.SHARED_BUDGET)) {
            sharedBudget(storage, continuous).ifPresent(comparisons::add);
        }
        for (SteadySum sum : sums) {
            if (sum.limit() == Limit.IOPS) {
                comparisons.add(new Comparison(
                        sum.id(), storage, sum.target(), storage.total(Limit.IOPS), null, false, false, sum.parts()));
            } else if (!storage.has(Trait.SHARED_BUDGET)) {
                comparisons.add(together(storage, sum));
            }
        }
        return comparisons;
    }

    /** The sum leads its parts, so that a fix is worked out for it. Each part's own check says if a rate is unknown. */
    private static Comparison together(Storage storage, SteadySum sum) {
        Transfer whole = sum.asTransfer();
        Comparison alone = bandwidth(storage, whole);
        List<Load> loads = new ArrayList<>(List.of(whole));
        loads.addAll(sum.parts());
        return new Comparison(sum.id(), storage, sum.target(), alone.provided(), alone.limit(), false, false, loads);
    }

    private static <T extends Load> List<T> only(Class<T> type, List<? extends Load> loads) {
        List<T> found = new ArrayList<>();
        for (Load load : loads) {
            if (type.isInstance(load)) {
                found.add(type.cast(load));
            }
        }
        found.sort(Load.BY_ROLE);
        return found;
    }

    private static Comparison bandwidth(Storage storage, Bandwidth load) {
        Throughput flow = load.on(storage);
        // Few clouds publish the rates of local disks, and no other storage would do in their place.
        boolean essential = storage.kind() != StorageKind.LOCAL_NVME;
        return flow == null
                ? new Comparison(load.id(), storage, load.target(), null, null, false, essential, List.of(load))
                : new Comparison(
                        load.id(), storage, load.target(), flow.rate(), flow.limit(), false, essential, List.of(load));
    }

    private static Comparison inodes(Storage storage, List<LimitLoad> files) {
        Target sum = files.stream().map(LimitLoad::target).reduce(Target::plus).orElseThrow();
        return new Comparison(
                files.get(0).id(), storage, sum, storage.total(Limit.INODES), null, false, false, List.copyOf(files));
    }

    private static Comparison bound(Storage storage, LimitLoad load, List<Attachments> attachments) {
        Amount total = storage.total(load.limit());
        if (total == null || load.limit() != Limit.IOPS) {
            return new Comparison(load.id(), storage, load.target(), total, null, false, false, List.of(load));
        }
        // The attachments go with the comparison, so that it can be measured again on another storage.
        List<Load> loads = new ArrayList<>(List.of(load));
        int nodes = 1;
        for (Attachments each : attachments) {
            if (each.role() == load.role()) {
                loads.add(each);
                nodes = each.nodes();
            }
        }
        Amount provided = Objects.requireNonNull(storage.iops(nodes));
        Bottleneck limit = total.exceeds(provided) ? Bottleneck.CLIENT_LIMIT : null;
        return new Comparison(load.id(), storage, load.target(), provided, limit, false, false, loads);
    }

    private static Optional<Comparison> attachmentLimit(Storage storage, List<Attachments> loads) {
        Amount most = storage.total(Limit.MAX_NODES);
        if (most == null || storage.isPrivate() || loads.isEmpty()) {
            return Optional.empty();
        }
        Amount nodes =
                Amount.number(loads.stream().mapToInt(Attachments::nodes).max().orElseThrow());
        return Optional.of(new Comparison(
                Attachments.ID, storage, Target.exactly(nodes), most, null, false, false, List.copyOf(loads)));
    }

    private static Comparison capacity(Storage storage, List<CapacityLoad> spaces, List<Attachments> attachments) {
        Amount need = bytesHeld(storage, spaces, attachments);
        Target sum =
                need == null ? null : freeSpace(storage, need, spaces.get(0).fill());
        Amount free = storage.total(Limit.CAPACITY);
        if (free != null && storage.used() != null) {
            free = free.minus(storage.used().min(free));
        }
        boolean unlimited = free == null && storage.has(Trait.ELASTIC);
        List<Load> loads = new ArrayList<>(spaces);
        loads.addAll(attachments);
        return new Comparison(CapacityLoad.ID, storage, sum, free, null, unlimited, true, loads);
    }

    private static @Nullable Amount bytesHeld(
            Storage storage, List<CapacityLoad> spaces, List<Attachments> attachments) {
        Amount sum = null;
        for (CapacityLoad space : spaces) {
            boolean copied = storage.isPrivate()
                    && attachments.stream().anyMatch(each -> each.role() == space.role() && each.wholeOnEach());
            Amount part = space.inCopies(copied ? storage.count() : 1);
            if (part == null) {
                return null;
            }
            sum = sum == null ? part : sum.plus(part);
        }
        return sum;
    }

    /** Headroom is a share of the whole storage, so what is already there needs its part of it too. */
    private static Target freeSpace(Storage storage, Amount need, Amount fill) {
        if (storage.has(Trait.ELASTIC)) {
            return Target.exactly(need);
        }
        Amount used = storage.used();
        return Target.withRoom(
                need,
                used == null ? need.over(fill) : need.plus(used).over(fill).minus(used));
    }

    /**
     * Each load takes a fraction of the budget, and the fractions may add up to one. Preparation may be over before the rest
     * starts, so the check fails only if it does not fit alone, or the rest does not.
     */
    private static Optional<Comparison> sharedBudget(Storage storage, List<Transfer> loads) {
        if (loads.size() < 2) {
            return Optional.empty();
        }
        Target preparing = null;
        Target rest = null;
        for (Transfer load : loads) {
            Amount whole = storage.total(load.direction().aggregate());
            if (whole == null) {
                return Optional.empty();
            }
            Target fraction = load.target().over(whole);
            if (prepares(load)) {
                preparing = preparing == null ? fraction : preparing.plus(fraction);
            } else {
                rest = rest == null ? fraction : rest.plus(fraction);
            }
        }
        Target sum = preparing == null
                ? rest
                : rest == null ? preparing : rest.plus(preparing).failingAs(rest.max(preparing));
        return Optional.of(new Comparison(
                SHARED_BUDGET,
                storage,
                sum,
                Amount.number(1),
                Bottleneck.STORAGE_BANDWIDTH,
                false,
                true,
                List.copyOf(loads)));
    }

    /** A sum over a cluster's members has the role of one of its parts, and has allowed for preparation already. */
    static boolean prepares(Load load) {
        return load.role() == Role.PREPARATION && !SteadySum.IDS.contains(load.id());
    }
}
