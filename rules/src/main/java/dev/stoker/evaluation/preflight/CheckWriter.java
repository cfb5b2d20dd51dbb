package dev.stoker.evaluation.preflight;

import dev.stoker.evaluation.answer.Unit;
import dev.stoker.evaluation.preflight.fact.CheckResult;
import dev.stoker.evaluation.preflight.fact.Harm;
import dev.stoker.evaluation.preflight.fact.Inconclusive;
import dev.stoker.evaluation.preflight.fact.SharedStorage;
import dev.stoker.evaluation.preflight.fact.Status;
import dev.stoker.evaluation.preflight.fact.UnknownCheck;
import dev.stoker.evaluation.preflight.fact.WarningCheck;
import dev.stoker.evaluation.runtime.InsertedFact;
import dev.stoker.evaluation.runtime.Session;
import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.quantity.Dimension;
import dev.stoker.rules.requirement.Goal;
import dev.stoker.rules.storage.Role;
import dev.stoker.storage.model.Bottleneck;
import dev.stoker.storage.model.Comparison;
import dev.stoker.storage.model.Load;
import dev.stoker.storage.model.LoadChecker;
import dev.stoker.storage.model.SteadySum;
import dev.stoker.text.Display;
import dev.stoker.text.Prose;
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
final class CheckWriter {

    private final Goal goal;
    private final IdentityHashMap<Comparison, List<Fix>> fixes = new IdentityHashMap<>();

    private final IdentityHashMap<Comparison, String> harms = new IdentityHashMap<>();
    private final IdentityHashMap<Comparison, Inconclusive> inconclusive = new IdentityHashMap<>();

    private final List<SharedStorage> shared;

    private CheckWriter(Session session) {
        shared = session.facts(SharedStorage.class);
        session.facts(Harm.class).forEach(harm -> harms.put(harm.comparison(), " " + harm.sentence()));
        session.facts(Inconclusive.class).forEach(each -> inconclusive.put(each.comparison(), each));
        goal = session.only(Goal.class);
        session.facts(Fix.class).stream()
                .sorted(Comparator.comparingInt(Fix::rank).thenComparing(Fix::advice))
                .forEach(fix -> fixes.computeIfAbsent(fix.comparison(), comparison -> new ArrayList<>())
                        .add(fix));
    }

    static List<Check> of(Session session) {
        var checks = new CheckWriter(session);
        return Stream.of(
                        session.recorded(CheckResult.class).stream().map(checks::judged),
                        session.recorded(UnknownCheck.class).stream().map(CheckWriter::unknown),
                        session.recorded(WarningCheck.class).stream().map(CheckWriter::warning))
                .flatMap(each -> each)
                .sorted(Check.WORST_FIRST)
                .toList();
    }

    private static Check unknown(InsertedFact<UnknownCheck> recorded) {
        UnknownCheck unknown = recorded.fact();
        List<Role> roles = unknown.role() == null ? List.of() : List.of(unknown.role());
        return Check.withoutFigures(
                unknown.id(), null, roles, Status.UNKNOWN, unknown.message(), unknown.fix(), recorded.rule());
    }

    private static Check warning(InsertedFact<WarningCheck> recorded) {
        WarningCheck warning = recorded.fact();
        return Check.withoutFigures(
                warning.id(),
                warning.storageName(),
                List.of(warning.role()),
                Status.WARN,
                warning.message(),
                warning.fix(),
                recorded.rule());
    }

    private Check judged(InsertedFact<CheckResult> recorded) {
        Comparison comparison = recorded.fact().comparison();
        Status status = recorded.fact().status();
        Amount required = comparison.required(goal.tier());
        Amount any = required == null ? comparison.provided() : required;
        Unit unit = any == null
                ? null
                : comparison.id().equals(LoadChecker.SHARED_BUDGET) ? Unit.RATIO : Unit.of(any.dimension());
        Function<@Nullable Amount, @Nullable BigDecimal> number =
                amount -> amount == null || unit == null ? null : unit.express(amount);
        List<Fix> offered = fixes.getOrDefault(comparison, List.of());
        return new Check(
                comparison.id(),
                comparison.storageName(),
                comparison.roles(),
                null,
                status,
                number.apply(required),
                number.apply(comparison.minimum(goal)),
                number.apply(comparison.provided()),
                unit,
                comparison.limit(),
                comparison.comparable()
                        ? comparison(comparison, status)
                                + parts(comparison)
                                + sharedBy(comparison)
                                + harms.getOrDefault(comparison, "")
                        : whyUnknown(comparison),
                status == Status.UNKNOWN && offered.isEmpty() ? howToTell(comparison) : fix(offered),
                offered.stream()
                        .map(Fix::patch)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null),
                recorded.rule());
    }

    private String comparison(Comparison comparison, Status status) {
        Amount required = comparison.required(goal.tier());
        if (comparison.unlimited() || required == null) {
            return comparison.storageName() + " grows as it is written to.";
        }
        if (comparison.id().equals(LoadChecker.SHARED_BUDGET)) {
            return "Reads and background writes together take " + Display.percent(required.value())
                    + " of the one budget that they share on " + comparison.storageName() + ".";
        }
        boolean byNodes = comparison.limit() != null && comparison.limit() != Bottleneck.STORAGE_BANDWIDTH;
        String gives = comparison.storageName() + " gives "
                + CheckPhrases.of(comparison.id(), Objects.requireNonNull(comparison.provided()))
                + (byNodes
                        ? ", held by "
                                + Objects.requireNonNull(comparison.limit()).phrase()
                        : "");
        Amount minimum = comparison.minimum(goal);
        boolean showMinimum =
                status != Status.PASS && minimum != null && !minimum.text().equals(required.text());
        String bound = required.dimension() == Dimension.TIME ? "at most " : "";
        return gives + ". " + Prose.title(goal.tier()) + " requires " + bound + required
                + (showMinimum ? ", and the job needs " + bound + minimum : "") + ".";
    }

    private static String parts(Comparison comparison) {
        if (!SteadySum.IDS.contains(comparison.id())) {
            return "";
        }
        List<String> names = comparison.loads().stream()
                .map(Load::id)
                .filter(id -> !id.equals(comparison.id()))
                .map(CheckPhrases::of)
                .toList();
        return " That is the sum of " + Prose.list(names) + ".";
    }

    private String sharedBy(Comparison comparison) {
        return shared.stream().map(storage -> storage.sentence(comparison)).collect(Collectors.joining());
    }

    private String whyUnknown(Comparison comparison) {
        Inconclusive stated = inconclusive.get(comparison);
        if (stated != null) {
            return stated.message();
        }
        if (comparison.target() == null) {
            return "The workload does not say how much " + comparison.storageName() + " must hold.";
        }
        return (comparison.storageName() + " has no known figure for " + CheckPhrases.of(comparison.id()) + ". "
                        + String.join(" ", comparison.storage().delivery().unknowns()))
                .strip();
    }

    private String howToTell(Comparison comparison) {
        Inconclusive stated = inconclusive.get(comparison);
        if (stated != null) {
            return stated.fix();
        }
        if (comparison.target() == null) {
            return "State the size of "
                    + Prose.list(comparison.roles().stream().map(Role::phrase).toList()) + " in the workload.";
        }
        return "State the storage's capacity, read and write, or give its sizing attributes values that are known at plan time.";
    }

    private static @Nullable String fix(List<Fix> offered) {
        return offered.isEmpty()
                ? null
                : Prose.capitalised(offered.stream().map(Fix::advice).collect(Collectors.joining(". Or ")) + ".");
    }
}
