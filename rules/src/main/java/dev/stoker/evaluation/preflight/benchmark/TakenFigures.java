package dev.stoker.evaluation.preflight.benchmark;

import dev.stoker.evaluation.preflight.benchmark.TestCaveat.Effect;
import dev.stoker.input.benchmark.Measurement;
import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.storage.Role;
import dev.stoker.storage.model.Comparison;
import dev.stoker.storage.model.Delivery;
import dev.stoker.storage.model.Limit;
import dev.stoker.storage.model.Load;
import dev.stoker.storage.model.LoadChecker;
import dev.stoker.storage.model.SteadySum;
import dev.stoker.storage.model.Storage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;

/** The one measurement that is taken for each figure that a check needs. */
public record TakenFigures(Storage storage, List<TakenFigure> all) {

    public static TakenFigures choose(Storage storage, List<MatchedTest> tests, List<TestCaveat> caveats) {
        var byTest = new IdentityHashMap<MatchedTest, List<TestCaveat>>();
        caveats.stream()
                .sorted(Comparator.comparing(TestCaveat::effect).thenComparing(TestCaveat::reason))
                .forEach(caveat -> byTest.computeIfAbsent(caveat.test(), test -> new ArrayList<>())
                        .add(caveat));
        Map<String, TakenFigure> chosen = new TreeMap<>();
        for (MatchedTest test : tests) {
            chosen.merge(
                    test.wanted().check() + " " + test.wanted().limit(),
                    new TakenFigure(test, byTest.getOrDefault(test, List.of())),
                    BinaryOperator.minBy(TakenFigure.PREFERRED));
        }
        return new TakenFigures(storage, List.copyOf(chosen.values()));
    }

    public boolean uses(Measurement measurement) {
        return all.stream().anyMatch(each -> each.measurement().number() == measurement.number());
    }

    /** Each load against the figures that were taken for its own check. */
    public List<MeasuredComparison> compare(List<Load> loads) {
        return LoadChecker.measure(storage, loads).stream().map(this::measured).toList();
    }

    private MeasuredComparison measured(Comparison unmeasured) {
        List<TakenFigure> taken = SteadySum.IDS.contains(unmeasured.id())
                ? bestOfParts(unmeasured)
                : all.stream()
                        .filter(each -> each.wanted().check().equals(unmeasured.id()))
                        .toList();
        return new MeasuredComparison(
                taken.isEmpty() ? unmeasured : unmeasured.on(with(taken.stream(), TakenFigure::figure, 1)), taken);
    }

    /** No test runs the parts of a sum together, so the most that one of them got stands for the storage. */
    private List<TakenFigure> bestOfParts(Comparison sum) {
        List<String> parts = sum.loads().stream().map(Load::id).toList();
        return all.stream()
                .filter(each -> parts.contains(each.wanted().check()) && !each.has(Effect.CACHED))
                .max(Comparator.comparing(TakenFigure::figure))
                .stream()
                .toList();
    }

    /** The storage as far as it is known without a caveat, which is all that a prediction may rest on. */
    public Storage certainFor(Role role) {
        return with(
                all.stream()
                        .filter(each ->
                                each.wanted().role() == role && each.caveats().isEmpty()),
                TakenFigure::figure,
                1);
    }

    /** The storage with the worst of each figure that was taken, less those of a cache. */
    public Storage overall() {
        return with(
                all.stream().filter(each -> !each.has(Effect.CACHED)),
                each -> each.test().figure(),
                storage.count());
    }

    /** A measurement is of all the volumes that its nodes reached, and a storage's figures are those of one. */
    private Storage with(Stream<TakenFigure> taken, Function<TakenFigure, Amount> figure, int volumes) {
        Map<Limit, Amount> limits = new EnumMap<>(Limit.class);
        limits.putAll(storage.delivery().limits());
        taken.sorted(Comparator.comparingDouble(TakenFigure::goodness)).forEach(each -> {
            Limit limit = each.wanted().limit();
            limits.putIfAbsent(
                    limit,
                    figure.apply(each)
                            .over(limit == Limit.LATENCY ? 1 : volumes)
                            .settled());
        });
        Delivery delivery = Delivery.of(
                Objects.requireNonNull(storage.kind()),
                limits,
                storage.delivery().traits());
        return new Storage(storage.name(), delivery, volumes, null);
    }
}
