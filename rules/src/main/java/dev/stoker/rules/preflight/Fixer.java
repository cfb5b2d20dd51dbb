package dev.stoker.rules.preflight;

import dev.stoker.rules.answer.Prose;
import dev.stoker.rules.assumption.SpecFields;
import dev.stoker.rules.catalog.Change;
import dev.stoker.rules.catalog.Offerings;
import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.quantity.Display;
import dev.stoker.rules.storage.Bandwidth;
import dev.stoker.rules.storage.Clients;
import dev.stoker.rules.storage.Delivery;
import dev.stoker.rules.storage.Gauge;
import dev.stoker.rules.storage.Limit;
import dev.stoker.rules.storage.Reading;
import dev.stoker.rules.storage.Shortfalls;
import dev.stoker.rules.storage.Storage;
import dev.stoker.rules.storage.StorageKind;
import dev.stoker.rules.storage.Tier;
import dev.stoker.rules.workload.WorkloadSpec;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Searches for the smallest change to a storage, and to its nodes' links, that mends a reading. */
public final class Fixer {

    private static final MathContext UP = new MathContext(3, RoundingMode.CEILING);
    private static final MathContext DOWN = new MathContext(3, RoundingMode.FLOOR);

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
        var plan = new Steps();
        Reading fromFasterNodes = withFasterNodes(reading, need, plan);
        if (!mended.test(fromFasterNodes)) {
            if (source.resource() == null) {
                Shortfalls.of(fromFasterNodes, need).forEach((limit, least) -> restate(limit, least, plan));
            } else {
                Change change = change(source, delivery -> {
                    Reading changed = fromFasterNodes.on(reading.storage().delivering(delivery));
                    return changed.comparable() && mended.test(changed);
                });
                if (change == null) {
                    return null;
                }
                plan.advice.add(
                        change.advice() + (change.replaces() ? ", which replaces the storage if it exists" : ""));
                plan.storage.set("attributes", change.attributes());
            }
        }
        var patch =
                new Patch(plan.workload.isEmpty() ? null : plan.workload, plan.storage.isEmpty() ? null : plan.storage);
        return new Remedy(reading, rank, Prose.list(plan.advice), patch);
    }

    private @Nullable Change change(Submitted source, Predicate<Delivery> enough) {
        return offerings.mend(
                Objects.requireNonNull(source.resource()),
                source.attributes(),
                submissions.client(source.roles()),
                enough);
    }

    /** No storage can mend a rate that the nodes cannot carry. */
    private Reading withFasterNodes(Reading reading, Amount need, Steps plan) {
        if (!(reading.loads().get(0) instanceof Bandwidth load) || !load.id().equals(reading.id())) {
            return reading;
        }
        Clients clients = load.clients();
        Amount each = need.over(clients.nodes());
        if (clients.network() != null
                && each.exceeds(clients.network())
                && reading.storage().kind() != StorageKind.LOCAL_NVME) {
            boolean serving = clients.activity() == Clients.Activity.STARTING
                    && SpecFields.get(workload, "inference.cluster") != null;
            plan.raise(plan.workload, serving ? "inference.cluster.network" : "cluster.network", spell(each, UP));
        }
        if (clients.ownSpeed() != null && each.exceeds(clients.ownSpeed())) {
            plan.raise(
                    plan.workload,
                    (workload.training() == null ? "fineTuning" : "training") + ".checkpoint.writerRate",
                    spell(each, UP));
        }
        return Gauge.measure(reading.storage(), List.of(load.fromNodesAbleTo(need)))
                .get(0);
    }

    private static void restate(Limit limit, Amount least, Steps plan) {
        String field = StatedStorage.fieldFor(limit);
        if (limit == Limit.LATENCY) {
            plan.advice.add("lower latency to " + spell(least, DOWN));
            plan.storage.put(field, spell(least, DOWN));
        } else {
            plan.raise(plan.storage, field, spell(least, UP));
        }
    }

    /** A round figure on the safe side, as a request would write it. */
    private static String spell(Amount amount, MathContext rounding) {
        BigDecimal round = Display.decimal(amount.value()).round(rounding);
        return switch (amount.dimension()) {
            case SIZE, RATE, TIME ->
                Amount.of(round.doubleValue(), amount.dimension()).text();
            case FREQUENCY -> round.setScale(0, RoundingMode.CEILING).toPlainString();
            case NUMBER -> String.valueOf((long) amount.roundedUp().value());
        };
    }

    private static final class Steps {
        final List<String> advice = new ArrayList<>();
        final ObjectNode workload = JsonNodeFactory.instance.objectNode();
        final ObjectNode storage = JsonNodeFactory.instance.objectNode();

        void raise(ObjectNode target, String field, String value) {
            advice.add("raise " + field + " to " + value);
            Patch.setting(target, field, value);
        }
    }
}
