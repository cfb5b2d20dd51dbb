package dev.stoker.rules.storage;

import dev.stoker.rules.quantity.Amount;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Measures a storage against the loads of its roles. It is arithmetic alone, so a search can call it without a session. */
public final class Gauge {

    public static final String SHARED_BUDGET = "sharedBudget";

    private final List<Attachments> attachments;
    private final List<Space> spaces;
    private final List<Bandwidth> bandwidths;
    private final List<LimitLoad> limits;
    private final List<Transfer> continuous;

    /** A search holds many storages to the same loads, so it makes one gauge for them. */
    public Gauge(List<? extends Load> loads) {
        attachments = only(Attachments.class, loads);
        spaces = only(Space.class, loads);
        bandwidths = only(Bandwidth.class, loads);
        limits = only(LimitLoad.class, loads);
        continuous = only(Transfer.class, loads);
        continuous.removeIf(load -> !load.continuous());
    }

    public static List<Reading> measure(Storage storage, List<? extends Load> loads) {
        return new Gauge(loads).measure(storage);
    }

    /** Capacities add up. Peaks are read one by one, except where continuous loads draw on one budget. */
    public List<Reading> measure(Storage storage) {
        List<Reading> readings = new ArrayList<>();
        if (!spaces.isEmpty()) {
            readings.add(capacity(storage, spaces, attachments));
        }
        bandwidths.forEach(load -> readings.add(bandwidth(storage, load)));
        limits.forEach(load -> readings.add(bound(storage, load, attachments)));
        attachmentLimit(storage, attachments).ifPresent(readings::add);
        if (storage.has(Trait.SHARED_BUDGET)) {
            sharedBudget(storage, continuous).ifPresent(readings::add);
        }
        return readings;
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

    private static Reading bandwidth(Storage storage, Bandwidth load) {
        Flow flow = load.on(storage);
        // Few clouds publish the rates of local disks, and no other storage would do in their place.
        boolean essential = storage.kind() != StorageKind.LOCAL_NVME;
        return flow == null
                ? new Reading(load.id(), storage, load.target(), null, null, false, essential, List.of(load))
                : new Reading(
                        load.id(), storage, load.target(), flow.rate(), flow.limit(), false, essential, List.of(load));
    }

    private static Reading bound(Storage storage, LimitLoad load, List<Attachments> attachments) {
        Amount total = storage.total(load.limit());
        if (total == null || load.limit() != Limit.IOPS) {
            return new Reading(load.id(), storage, load.target(), total, null, false, false, List.of(load));
        }
        // The attachments go with the reading, so that it can be measured again on another storage.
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
        return new Reading(load.id(), storage, load.target(), provided, limit, false, false, loads);
    }

    private static Optional<Reading> attachmentLimit(Storage storage, List<Attachments> loads) {
        Amount most = storage.total(Limit.MAX_NODES);
        if (most == null || storage.isPrivate() || loads.isEmpty()) {
            return Optional.empty();
        }
        Amount nodes =
                Amount.number(loads.stream().mapToInt(Attachments::nodes).max().orElseThrow());
        return Optional.of(new Reading(
                Attachments.ID, storage, Target.exactly(nodes), most, null, false, false, List.copyOf(loads)));
    }

    private static Reading capacity(Storage storage, List<Space> spaces, List<Attachments> attachments) {
        Target sum = null;
        for (Space space : spaces) {
            boolean copied = storage.isPrivate()
                    && attachments.stream().anyMatch(each -> each.role() == space.role() && each.wholeOnEach());
            Target part = space.targetOn(storage, copied ? storage.count() : 1);
            if (part == null) {
                sum = null;
                break;
            }
            sum = sum == null ? part : sum.plus(part);
        }
        Amount free = storage.total(Limit.CAPACITY);
        if (free != null && storage.used() != null) {
            free = free.minus(storage.used().min(free));
        }
        boolean unlimited = free == null && storage.has(Trait.ELASTIC);
        List<Load> loads = new ArrayList<>(spaces);
        loads.addAll(attachments);
        return new Reading(Space.ID, storage, sum, free, null, unlimited, true, loads);
    }

    /** Each load takes a fraction of the budget, and the fractions may add up to one. */
    private static Optional<Reading> sharedBudget(Storage storage, List<Transfer> loads) {
        if (loads.size() < 2) {
            return Optional.empty();
        }
        Target sum = null;
        for (Transfer load : loads) {
            Amount whole = storage.total(load.direction().aggregate());
            if (whole == null) {
                return Optional.empty();
            }
            Target fraction = load.target().over(whole);
            sum = sum == null ? fraction : sum.plus(fraction);
        }
        return Optional.of(new Reading(
                SHARED_BUDGET,
                storage,
                sum,
                Amount.number(1),
                Bottleneck.STORAGE_BANDWIDTH,
                false,
                true,
                List.copyOf(loads)));
    }
}
