package dev.stoker.evaluation.quote;

import dev.stoker.evaluation.preflight.StatedStorage;
import dev.stoker.evaluation.quote.fact.Buildable;
import dev.stoker.evaluation.quote.fact.FlashParts;
import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.quantity.Count;
import dev.stoker.rules.quantity.Dimension;
import dev.stoker.rules.quantity.Rate;
import dev.stoker.rules.quantity.Size;
import dev.stoker.rules.storage.Role;
import dev.stoker.storage.catalog.Bisection;
import dev.stoker.storage.catalog.CostLine;
import dev.stoker.storage.model.Bandwidth;
import dev.stoker.storage.model.Comparison;
import dev.stoker.storage.model.Delivery;
import dev.stoker.storage.model.Limit;
import dev.stoker.storage.model.Needs;
import dev.stoker.storage.model.Trait;
import dev.stoker.text.Display;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sizes storage that the caller builds: the fewest servers, then the fewest drives in each, that are enough. */
final class FlashSearch {

    /** More servers than any system has, so that only the nodes' own limits are left. */
    private static final int MOST = 1 << 24;

    private final WantedStorage wanted;
    private final FlashParts parts;
    private final Buildable design;

    private FlashSearch(WantedStorage wanted, FlashParts parts, Buildable design) {
        this.wanted = wanted;
        this.parts = parts;
        this.design = design;
    }

    /** Empty unless the rules let the caller build this storage. */
    static Optional<FlashSearch> of(WantedStorage wanted) {
        RoleLoads loads = wanted.roleLoads();
        return loads.buildable().stream()
                .filter(design -> design.kind() == wanted.kind() && design.maxNodes() >= loads.nodes())
                .findAny()
                .map(design -> new FlashSearch(wanted, Objects.requireNonNull(loads.flash()), design));
    }

    /** Says what to state, if the caller could build this storage for fewer nodes than need it. */
    static Optional<String> tooManyNodes(WantedStorage wanted) {
        RoleLoads loads = wanted.roleLoads();
        Role role = wanted.roles().get(0);
        String part = role == Role.VECTOR_INDEX
                ? ", or quote one node's part: state its rag.indexSize and rag.queriesPerSecond, with one shard and one replica."
                : ".";
        return loads.buildable().stream()
                .filter(design -> design.kind() == wanted.kind() && design.maxNodes() < loads.nodes())
                .findAny()
                .map(design -> "Each of " + Display.count(loads.nodes(), "nodes") + " needs its own volume for "
                        + role.phrase() + ", and flash is sized from parts for only "
                        + Display.count(design.maxNodes(), "nodes")
                        + ". Add your block storage to the catalog as an offering" + part);
    }

    @Nullable
    SizedStorage smallest() {
        PassCriteria criteria = PassCriteria.within(wanted, delivery(1, MOST), 1);
        if (criteria == null) {
            return null;
        }
        return new SizedStorage(
                criteria.waived().size(),
                Double.POSITIVE_INFINITY,
                () -> design.itemised() ? flash(criteria) : figuresOnly());
    }

    @Nullable
    LimitingCheck limitingCheck() {
        return LimitingCheck.of("Flash of any size", wanted, delivery(1, MOST), 1);
    }

    private SizedStorage.Description flash(PassCriteria criteria) {
        int forWear = (int) Math.min(
                MOST,
                Math.ceil(wanted.roleLoads().usage().written()
                        * parts.protection()
                        / parts.driveWrites().value()));
        int least = Math.max(parts.fewestDrives(), forWear);
        int fewestServers = Math.max(parts.serversToSurvive(), ceiling(least, parts.drivesPerServer()));
        int servers = fewest(fewestServers, count -> criteria.isMetBy(delivery(parts.drivesPerServer(), count)));
        int fewestInEach = ceiling(least, servers);
        int inEach = fewest(fewestInEach, count -> criteria.isMetBy(delivery(count, servers)));
        Comparison missed = servers > fewestServers
                ? criteria.firstMiss(delivery(parts.drivesPerServer(), servers - 1))
                : inEach > fewestInEach ? criteria.firstMiss(delivery(inEach - 1, servers)) : null;
        SizedBy otherwise = least == forWear
                ? new SizedBy("endurance", "Fewer drives would be written above their rating.")
                : SizedBy.MINIMUM;
        return new SizedStorage.Description(
                stated(delivery(inEach, servers).limits()),
                null,
                missed == null ? otherwise : SizedBy.of(missed, criteria),
                lines(inEach, servers),
                List.of(design.note(), parts.survival()));
    }

    private List<CostLine> lines(int inEach, int servers) {
        String ports = "ports of " + Display.number(parts.portSpeed().value() * 8 / 1e9) + " Gbit/s";
        double nodePorts = wanted.roleLoads().loads().stream()
                .flatMap(load -> load instanceof Bandwidth each ? each.transfers().stream() : Stream.empty())
                .mapToDouble(each -> each.clients().among()
                        * ports(each.requiredPerNode(wanted.tier()).times(parts.headroom())))
                .max()
                .orElse(0);
        return List.of(
                CostLine.of("drives", (double) inEach * servers, "drives of " + parts.driveCapacity(), null),
                CostLine.of("servers", servers, "servers of " + inEach + " drives", null),
                CostLine.of("server-ports", servers * ports(parts.serverNetwork()), ports, null),
                CostLine.of("node-ports", Math.max(wanted.roleLoads().nodes(), nodePorts), ports, null));
    }

    private SizedStorage.Description figuresOnly() {
        Map<Limit, Amount> needs = new EnumMap<>(new Needs(
                        wanted.roles().get(0), wanted.kind(), wanted.roleLoads().loads())
                .at(wanted.tier()));
        needs.keySet().retainAll(Set.of(Limit.READ, Limit.WRITE));
        needs.replaceAll((limit, rate) -> new Rate(Math.ceil(rate.value() / 1e6) * 1e6));
        double stored = wanted.roleLoads().usage().stored();
        String unit = "TB usable";
        return new SizedStorage.Description(
                stated(needs),
                null,
                SizedBy.USAGE,
                List.of(
                        Double.isNaN(stored)
                                ? new CostLine("storage", null, unit, null, null)
                                : CostLine.of("storage", stored / 1e12, unit, null)),
                List.of(design.note()));
    }

    /** With one server down. Rounded down as the item states it, so that its pre-flight reads the same figures. */
    private Delivery delivery(int drivesInEach, int servers) {
        double usable = (double) drivesInEach * servers / (1 + parts.spares());
        int up = Math.max(1, servers - 1);
        double working = usable * up / servers;
        double network = up * parts.serverNetwork().value() / parts.headroom();
        Map<Limit, Amount> limits = new EnumMap<>(Limit.class);
        limits.put(
                Limit.READ, new Rate(down(Math.min(working * parts.driveRead().value(), network), 1e6)));
        limits.put(
                Limit.WRITE,
                new Rate(down(Math.min(working * parts.driveWrite().value() / parts.protection(), network), 1e6)));
        if (!design.itemised()) {
            return Delivery.of(wanted.kind(), limits, design.traits());
        }
        limits.put(Limit.CAPACITY, new Size(down(usable * parts.driveCapacity().value() / parts.protection(), 1e9)));
        limits.put(Limit.IOPS, Amount.of(down(working * parts.driveIops().value(), 1), Dimension.FREQUENCY));
        return Delivery.of(wanted.kind(), limits, design.traits());
    }

    private StatedStorage stated(Map<Limit, Amount> limits) {
        Amount iops = limits.get(Limit.IOPS);
        return new StatedStorage(
                wanted.name(),
                wanted.roles(),
                null,
                wanted.kind(),
                null,
                null,
                null,
                null,
                (Size) limits.get(Limit.CAPACITY),
                (Rate) limits.get(Limit.READ),
                (Rate) limits.get(Limit.WRITE),
                null,
                null,
                iops == null ? null : new Count((long) iops.value()),
                null,
                null,
                null,
                null,
                design.traits().contains(Trait.SHARED_BUDGET) ? true : null);
    }

    private double ports(Amount rate) {
        return rate.over(parts.portSpeed()).roundedUp().value();
    }

    private static int fewest(int least, IntPredicate enough) {
        return (int) Bisection.first(least, MOST, count -> enough.test((int) count));
    }

    private static int ceiling(int dividend, int divisor) {
        return (dividend + divisor - 1) / divisor;
    }

    private static double down(double value, double unit) {
        return Math.max(1, Math.floor(value / unit + 1e-9)) * unit;
    }
}
