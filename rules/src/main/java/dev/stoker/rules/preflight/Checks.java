package dev.stoker.rules.preflight;

import dev.stoker.rules.answer.Prose;
import dev.stoker.rules.engine.Recorded;
import dev.stoker.rules.engine.Session;
import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.quantity.Dimension;
import dev.stoker.rules.quantity.Display;
import dev.stoker.rules.quantity.Unit;
import dev.stoker.rules.requirement.Goal;
import dev.stoker.rules.storage.Bottleneck;
import dev.stoker.rules.storage.Gauge;
import dev.stoker.rules.storage.Reading;
import dev.stoker.rules.storage.Role;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a pre-flight's checks from what a session recorded, and puts each into words. */
final class Checks {

    private final Goal goal;
    private final IdentityHashMap<Reading, List<Remedy>> remedies = new IdentityHashMap<>();

    private Checks(Session session) {
        goal = session.only(Goal.class);
        session.facts(Remedy.class).stream()
                .sorted(Comparator.comparingInt(Remedy::rank).thenComparing(Remedy::advice))
                .forEach(remedy -> remedies.computeIfAbsent(remedy.reading(), reading -> new ArrayList<>())
                        .add(remedy));
    }

    static List<Check> of(Session session) {
        var checks = new Checks(session);
        return Stream.concat(
                        session.recorded(Judgement.class).stream().map(checks::judged),
                        session.recorded(Gap.class).stream().map(Checks::gap))
                .sorted(Comparator.comparing(Check::status)
                        .thenComparing(check -> Objects.requireNonNullElse(check.storageName(), ""))
                        .thenComparing(Check::id)
                        .thenComparing(Check::message))
                .toList();
    }

    private static Check gap(Recorded<Gap> recorded) {
        Gap gap = recorded.fact();
        List<Role> roles = gap.role() == null ? List.of() : List.of(gap.role());
        return new Check(
                gap.id(),
                null,
                roles,
                Status.UNKNOWN,
                null,
                null,
                null,
                null,
                null,
                gap.message(),
                gap.fix(),
                null,
                recorded.rule());
    }

    private Check judged(Recorded<Judgement> recorded) {
        Reading reading = recorded.fact().reading();
        Status status = recorded.fact().status();
        Amount required = reading.required(goal.tier());
        Amount any = required == null ? reading.provided() : required;
        Unit unit =
                any == null ? null : reading.id().equals(Gauge.SHARED_BUDGET) ? Unit.RATIO : Unit.of(any.dimension());
        Function<@Nullable Amount, @Nullable BigDecimal> number =
                amount -> amount == null || unit == null ? null : unit.express(amount);
        List<Remedy> offered = remedies.getOrDefault(reading, List.of());
        return new Check(
                reading.id(),
                reading.storageName(),
                reading.roles(),
                status,
                number.apply(required),
                number.apply(reading.floor(goal.least())),
                number.apply(reading.provided()),
                unit,
                reading.limit(),
                reading.comparable() ? comparison(reading, status) : whyUnknown(reading),
                status == Status.UNKNOWN ? howToTell(reading) : fix(offered),
                offered.stream()
                        .map(Remedy::patch)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null),
                recorded.rule());
    }

    private String comparison(Reading reading, Status status) {
        Amount required = reading.required(goal.tier());
        if (reading.unlimited() || required == null) {
            return reading.storageName() + " grows as it is written to.";
        }
        if (reading.id().equals(Gauge.SHARED_BUDGET)) {
            return "Reads and background writes together take " + Display.percent(required.value())
                    + " of the one budget that they share on " + reading.storageName() + ".";
        }
        boolean byNodes = reading.limit() != null && reading.limit() != Bottleneck.STORAGE_BANDWIDTH;
        String gives = reading.storageName() + " gives "
                + CheckPhrases.of(reading.id(), Objects.requireNonNull(reading.provided()))
                + (byNodes
                        ? ", held by " + Objects.requireNonNull(reading.limit()).phrase()
                        : "");
        Amount floor = reading.floor(goal.least());
        boolean showFloor =
                status != Status.PASS && floor != null && !floor.text().equals(required.text());
        String bound = required.dimension() == Dimension.TIME ? "at most " : "";
        return gives + ". " + Prose.title(goal.tier()) + " requires " + bound + required
                + (showFloor ? ", and the job needs " + bound + floor : "") + ".";
    }

    private static String whyUnknown(Reading reading) {
        if (reading.target() == null) {
            return "The workload does not say how much " + reading.storageName() + " must hold.";
        }
        return (reading.storageName() + " has no known figure for " + CheckPhrases.of(reading.id()) + ". "
                        + String.join(" ", reading.storage().delivery().unknowns()))
                .strip();
    }

    private static String howToTell(Reading reading) {
        if (reading.target() == null) {
            return "State the size of "
                    + Prose.list(reading.roles().stream().map(Role::phrase).toList()) + " in the workload.";
        }
        return "State the storage's capacity, read and write, or give its sizing attributes values that are known at plan time.";
    }

    private static @Nullable String fix(List<Remedy> offered) {
        return offered.isEmpty()
                ? null
                : Prose.capitalised(offered.stream().map(Remedy::advice).collect(Collectors.joining(". Or ")) + ".");
    }
}
