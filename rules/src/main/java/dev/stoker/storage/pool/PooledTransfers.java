package dev.stoker.storage.pool;

import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.quantity.Dimension;
import dev.stoker.rules.storage.Tier;
import dev.stoker.rules.storage.Tiered;
import dev.stoker.storage.model.Clients;
import dev.stoker.storage.model.Direction;
import dev.stoker.storage.model.Load;
import dev.stoker.storage.model.Target;
import dev.stoker.storage.model.Transfer;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Adds up the transfers that workloads make in one direction on one storage. */
final class PooledTransfers {

    private final List<Traffic> all;
    private final Direction direction;
    private final Sharing sharing;
    private final Map<Tier, PeakRate> required = new EnumMap<>(Tier.class);
    private final Map<Tier, PeakRate> minimum = new EnumMap<>(Tier.class);
    private final Map<String, Double> meanByMember = new HashMap<>();
    private final Map<String, List<Traffic>> continuousByMember = new LinkedHashMap<>();
    private final double mean;

    PooledTransfers(List<MemberLoads> members, Direction direction, Sharing sharing) {
        this.all = members.stream()
                .flatMap(member -> member.traffic(direction).stream())
                .toList();
        this.direction = direction;
        this.sharing = sharing;
        members.forEach(member -> continuousByMember.put(member.name(), member.continuous(direction)));
        for (Tier tier : Tier.values()) {
            required.put(
                    tier,
                    new PeakRate(all, each -> target(each).required().at(tier).value(), this::alongside, sharing));
            minimum.put(tier, new PeakRate(all, each -> least(each).at(tier).value(), this::surelyAlongside, sharing));
        }
        all.forEach(each -> meanByMember.merge(each.member().name(), each.meanRate(), Double::sum));
        mean = all.stream()
                .mapToDouble(each -> each.meanRate() * each.member().count())
                .sum();
    }

    /** One for each check. Each counts all the other workloads' transfers, so they do not add to each other. */
    List<PooledLoad> byCheck() {
        Map<Transfer, List<Traffic>> byCheck = all.stream()
                .collect(Collectors.groupingBy(
                        Traffic::transfer, () -> new TreeMap<>(Load.BY_ROLE), Collectors.toList()));
        return byCheck.values().stream().map(this::pooled).toList();
    }

    /** The sum of those that never stop; absent if there are none. */
    @Nullable
    Transfer steady() {
        List<Traffic> steady =
                continuousByMember.values().stream().flatMap(List::stream).toList();
        return steady.stream()
                .map(each -> target(each).times(each.member().count()))
                .reduce((one, other) -> one.plus(other).settled())
                .map(sum -> transfer(steady, sum).continuing(true))
                .orElse(null);
    }

    /** The other loads that a steady one's own workload never stops. A burst is checked apart from those, as in a job. */
    private List<Traffic> alongside(Traffic own) {
        List<Traffic> continuous = continuousByMember.getOrDefault(own.member().name(), List.of());
        return own.steady() && continuous.size() > 1
                ? continuous.stream()
                        .filter(each ->
                                !each.transfer().id().equals(own.transfer().id()))
                        .toList()
                : List.of();
    }

    private List<Traffic> surelyAlongside(Traffic own) {
        List<Traffic> alongside = alongside(own);
        return alongside.isEmpty()
                ? alongside
                : alongside.stream().filter(own::surelyMeets).toList();
    }

    private PooledLoad pooled(List<Traffic> alike) {
        Tiered asked = rising(required, alike);
        List<Traffic> withMinimum =
                alike.stream().filter(each -> target(each).minimum() != null).toList();
        Tiered least =
                withMinimum.isEmpty() ? null : rising(minimum, withMinimum).with(asked, Amount::min);
        PeakRate aimedAt = Objects.requireNonNull(required.get(sharing.goal().tier()));
        String driver = aimedAt.driverOf(aimedAt.of(alike));
        return new PooledLoad(transfer(alike, new Target(asked, least, harmless(alike))), driver);
    }

    /** Faster bursts are shorter and meet less often, which could leave a higher tier asking for less. */
    private Tiered rising(Map<Tier, PeakRate> rates, List<Traffic> alike) {
        Function<Tier, Amount> at =
                tier -> Objects.requireNonNull(rates.get(tier)).of(alike).amount(sharing.confidence());
        Amount good = at.apply(Tier.GOOD);
        Amount better = at.apply(Tier.BETTER).max(good);
        return new Tiered(good, better, at.apply(Tier.BEST).max(better));
    }

    /** Harm is time lost on average, so here the others count at their mean rate, and not at a rare peak. */
    private @Nullable Amount harmless(List<Traffic> alike) {
        Amount most = null;
        for (Traffic each : alike) {
            Amount own = target(each).harmless();
            if (own != null) {
                double others = mean
                        - each.together()
                                * meanByMember.getOrDefault(each.member().name(), 0.0);
                for (Traffic beside : surelyAlongside(each)) {
                    others += Traffic.demand(target(beside));
                }
                Amount need = Amount.of(own.value() * each.together() + Math.max(0, others), Dimension.RATE);
                most = most == null ? need : most.max(need);
            }
        }
        return most;
    }

    /** What limits one node is left to each workload's own checks. */
    private Transfer transfer(List<Traffic> alike, Target target) {
        Transfer first = alike.get(0).transfer();
        long nodes = alike.stream()
                .mapToLong(each ->
                        (long) each.member().count() * each.transfer().clients().nodes())
                .sum();
        Clients clients = Clients.all(first.clients().activity(), WorkloadPool.atMostInt(nodes), null);
        return new Transfer(first.id(), first.role(), direction, target, clients, false);
    }

    private Target target(Traffic traffic) {
        return traffic.member().under(sharing.goal(), traffic.transfer().target());
    }

    private Tiered least(Traffic traffic) {
        Target target = target(traffic);
        return Objects.requireNonNullElse(target.minimum(), target.required());
    }
}
