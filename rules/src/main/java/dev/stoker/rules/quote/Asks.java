package dev.stoker.rules.quote;

import dev.stoker.rules.catalog.Usage;
import dev.stoker.rules.engine.Session;
import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.storage.Attachments;
import dev.stoker.rules.storage.LimitLoad;
import dev.stoker.rules.storage.Load;
import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.RoundTrip;
import dev.stoker.rules.storage.Space;
import dev.stoker.rules.storage.Transfer;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each role asks of its storage, at every tier, once it is settled what the nodes hold or cache. */
record Asks(
        List<Load> loads,
        List<Moved> traffic,
        List<Remark> remarks,
        List<Unsized> unsized,
        List<WorthAsking> heavy,
        @Nullable FlashParts flash,
        Amount month) {

    static Asks read(Session session) {
        return new Asks(
                Stream.of(Space.class, Attachments.class, Transfer.class, RoundTrip.class, LimitLoad.class)
                        .<Load>flatMap(type -> session.facts(type).stream())
                        .sorted(Load.BY_ROLE)
                        .toList(),
                session.facts(Moved.class).stream()
                        .sorted(Comparator.comparing(Moved::role)
                                .thenComparing(Moved::direction)
                                .thenComparing(Moved::why))
                        .toList(),
                session.facts(Remark.class).stream()
                        .sorted(Comparator.comparing(Remark::role).thenComparing(Remark::message))
                        .toList(),
                session.facts(Unsized.class).stream()
                        .sorted(Comparator.comparing(Unsized::role))
                        .toList(),
                session.facts(WorthAsking.class),
                session.facts(FlashParts.class).stream().findAny().orElse(null),
                session.only(Month.class).length());
    }

    /** Those of some roles. */
    Asks of(List<Role> roles) {
        return new Asks(
                loads.stream().filter(load -> roles.contains(load.role())).toList(),
                traffic.stream().filter(moved -> roles.contains(moved.role())).toList(),
                remarks.stream().filter(remark -> roles.contains(remark.role())).toList(),
                unsized.stream().filter(each -> roles.contains(each.role())).toList(),
                heavy,
                flash,
                month);
    }

    Usage usage() {
        Usage usage = traffic.stream().map(Moved::usage).reduce(Usage.NONE, Usage::plus);
        for (Load load : loads) {
            if (load instanceof Space space) {
                usage = usage.plus(new Usage(
                        space.size() == null ? Double.NaN : space.size().value(), 0, 0, 0, 0));
            }
        }
        return usage;
    }

    /** How many nodes mount it. */
    int nodes() {
        return loads.stream()
                .mapToInt(load -> load instanceof Attachments each ? each.nodes() : 1)
                .max()
                .orElse(1);
    }
}
