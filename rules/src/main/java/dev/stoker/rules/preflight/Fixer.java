package dev.stoker.rules.preflight;

import dev.stoker.rules.answer.Prose;
import dev.stoker.rules.assumption.SpecFields;
import dev.stoker.rules.catalog.Change;
import dev.stoker.rules.catalog.Offerings;
import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.storage.Bandwidth;
import dev.stoker.rules.storage.Clients;
import dev.stoker.rules.storage.Delivery;
import dev.stoker.rules.storage.Gauge;
import dev.stoker.rules.storage.Limit;
import dev.stoker.rules.storage.Reading;
import dev.stoker.rules.storage.RoundTrip;
import dev.stoker.rules.storage.Shortfalls;
import dev.stoker.rules.storage.Storage;
import dev.stoker.rules.storage.StorageKind;
import dev.stoker.rules.storage.Tier;
import dev.stoker.rules.storage.Transfer;
import dev.stoker.rules.workload.WorkloadSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Searches for the smallest change to a storage, and to its nodes' links, that mends a reading. */
public final class Fixer {

    private final Offerings offerings;
    private final Submissions submissions;
    private final WorkloadSpec workload;
    private final Map<String, Submitted> submitted = new HashMap<>();

    Fixer(Offerings offerings, Submissions submissions, WorkloadSpec workload, List<Submitted> storages) {
        this.offerings = offerings;
        this.submissions = submissions;
        this.workload = workload;
        storages.forEach(each -> submitted.put(each.storage().name(), each));
    }

    /** Aims at what the tier requires, and failing that at the least that does not fail. */
    public Remedy remedy(Reading reading, int rank, Tier tier, Tier least) {
        Submitted source = submitted.get(reading.storageName());
        if (source == null) {
            return Remedy.advice(
                    reading, rank, "use nodes with larger or faster NVMe, or state another storage for this role");
        }
        Remedy remedy = reaching(
                reading,
                rank,
                source,
                Objects.requireNonNull(reading.required(tier)),
                each -> !each.missesRequired(tier));
        if (remedy == null && reading.missesFloor(least)) {
            remedy = reaching(
                    reading,
                    rank,
                    source,
                    Objects.requireNonNull(reading.floor(least)),
                    each -> !each.missesFloor(least));
        }
        return remedy != null
                ? remedy
                : Remedy.advice(
                        reading,
                        rank,
                        "use another type of storage or more nodes, since no legal change to this " + source.resource()
                                + " gives that");
    }

    public String legalise(Storage storage) {
        Submitted source = Objects.requireNonNull(submitted.get(storage.name()));
        Change change = change(source, delivery -> true);
        return change == null ? "Use one of the legal values named." : Prose.capitalised(change.advice()) + ".";
    }

    private @Nullable Remedy reaching(
            Reading reading, int rank, Submitted source, Amount need, Predicate<Reading> mended) {
        var steps = new Steps();
        List<Leg> legs =
                reading.loads().get(0) instanceof Bandwidth load && load.id().equals(reading.id())
                        ? Leg.of(load, reading.storage(), need)
                        : List.of();
        Reading fromFasterNodes = legs.isEmpty() ? reading : withFasterNodes(reading, legs, steps);
        if (!mended.test(fromFasterNodes)) {
            if (source.resource() == null) {
                shortfalls(reading, legs, need).forEach(steps::restate);
            } else {
                Change change = change(source, delivery -> {
                    Reading changed = fromFasterNodes.on(reading.storage().delivering(delivery));
                    return changed.comparable() && mended.test(changed);
                });
                if (change == null) {
                    return null;
                }
                steps.make(change);
            }
        }
        return steps.remedy(reading, rank);
    }

    private @Nullable Change change(Submitted source, Predicate<Delivery> enough) {
        return offerings.mend(
                Objects.requireNonNull(source.resource()),
                source.attributes(),
                submissions.client(source.roles()),
                enough);
    }

    /** No storage can mend a rate that the nodes cannot carry. */
    private Reading withFasterNodes(Reading reading, List<Leg> legs, Steps steps) {
        Leg busiest = Collections.max(legs, Comparator.comparing(Leg::perNode));
        Clients clients = busiest.transfer().clients();
        Amount network = clients.network();
        if (network != null
                && busiest.perNode().exceeds(network)
                && reading.storage().kind() != StorageKind.LOCAL_NVME) {
            boolean serving = clients.activity() == Clients.Activity.STARTING
                    && SpecFields.get(workload, "inference.cluster") != null;
            steps.raiseInWorkload(serving ? "inference.cluster.network" : "cluster.network", busiest.perNode());
        }
        List<Transfer> faster = new ArrayList<>();
        for (Leg leg : legs) {
            Amount ownSpeed = leg.transfer().clients().ownSpeed();
            if (ownSpeed != null && leg.perNode().exceeds(ownSpeed)) {
                steps.raiseInWorkload(
                        (workload.training() == null ? "fineTuning" : "training") + ".checkpoint.writerRate",
                        leg.perNode());
            }
            faster.add(leg.transfer().fromNodesAbleTo(leg.rate()));
        }
        Bandwidth load = reading.loads().get(0) instanceof RoundTrip trip
                ? trip.between(faster.get(0).clients(), faster.get(1).clients())
                : faster.get(0);
        return measure(reading.storage(), load);
    }

    private static Map<Limit, Amount> shortfalls(Reading reading, List<Leg> legs, Amount need) {
        if (legs.isEmpty()) {
            return Shortfalls.of(reading, need);
        }
        Map<Limit, Amount> all = new EnumMap<>(Limit.class);
        legs.forEach(leg -> all.putAll(Shortfalls.of(measure(reading.storage(), leg.transfer()), leg.rate())));
        return all;
    }

    private static Reading measure(Storage storage, Bandwidth load) {
        return Gauge.measure(storage, List.of(load)).get(0);
    }
}
