package dev.stoker.storage.model;

import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.Tier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Two or more loads that never stop, and that draw on the same figure of one storage.
 *
 * @param limit that figure: reads, writes or IOPS
 */
public record SteadySum(String id, Limit limit, Target target, List<Load> parts) {

    public static final String READ = "steadyRead";
    public static final String WRITE = "steadyWrite";
    public static final String IOPS = "steadyIops";
    public static final Set<String> IDS = Set.of(READ, WRITE, IOPS);

    /** One for each figure that several of these loads draw on. */
    public static List<SteadySum> in(List<? extends Load> loads) {
        List<Transfer> reads = new ArrayList<>();
        List<Transfer> writes = new ArrayList<>();
        List<LimitLoad> requests = new ArrayList<>();
        for (Load load : loads) {
            if (load instanceof Transfer transfer && transfer.continuous()) {
                (transfer.direction() == Direction.READ ? reads : writes).add(transfer);
            } else if (load instanceof LimitLoad bound && bound.limit() == Limit.IOPS) {
                requests.add(bound);
            }
        }
        List<SteadySum> sums = new ArrayList<>();
        of(READ, Limit.READ, reads, Transfer::target).ifPresent(sums::add);
        of(WRITE, Limit.WRITE, writes, Transfer::target).ifPresent(sums::add);
        of(IOPS, Limit.IOPS, requests, LimitLoad::target).ifPresent(sums::add);
        return sums;
    }

    /** Preparation may be over before the rest starts, so it adds to what is required and not to where the check fails. */
    private static <T extends Load> Optional<SteadySum> of(
            String id, Limit limit, List<T> parts, Function<T, Target> target) {
        if (parts.size() < 2) {
            return Optional.empty();
        }
        parts.sort(Load.BY_ROLE);
        Target all = total(parts, target);
        List<T> certain =
                parts.stream().filter(part -> part.role() != Role.PREPARATION).toList();
        Target least = certain.size() < 2 ? null : total(certain, target);
        return Optional.of(new SteadySum(id, limit, all.failingAs(least), List.copyOf(parts)));
    }

    private static <T extends Load> Target total(List<T> parts, Function<T, Target> target) {
        return parts.stream()
                .map(part -> target.apply(part).settled())
                .reduce(Target::plus)
                .orElseThrow();
    }

    /** The part that asks the most. */
    Load largest(Tier tier) {
        return Collections.max(
                parts,
                Comparator.comparing(part -> part instanceof Transfer transfer
                        ? transfer.required(tier)
                        : ((LimitLoad) part).target().required().at(tier)));
    }

    /** The sum of rates as one transfer. Only when the same nodes make every part do their links limit it. */
    public Transfer asTransfer() {
        Transfer first = (Transfer) parts.get(0);
        List<Clients> groups = parts.stream()
                .map(part -> ((Transfer) part).clients())
                .distinct()
                .toList();
        long nodes = groups.stream().mapToLong(Clients::nodes).sum();
        Clients clients = groups.size() == 1
                ? first.clients()
                : Clients.all(first.clients().activity(), (int) Math.min(Integer.MAX_VALUE, nodes), null);
        return new Transfer(id, first.role(), first.direction(), target, clients, false);
    }
}
