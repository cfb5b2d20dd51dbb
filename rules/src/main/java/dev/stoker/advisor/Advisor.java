package dev.stoker.advisor;

import dev.stoker.evaluation.preflight.Preflight;
import dev.stoker.evaluation.preflight.PreflightInput;
import dev.stoker.evaluation.preflight.Preflighter;
import dev.stoker.evaluation.preflight.StatedStorage;
import dev.stoker.evaluation.preflight.StorageReader;
import dev.stoker.evaluation.quote.Quote;
import dev.stoker.evaluation.quote.QuoteInput;
import dev.stoker.evaluation.quote.Quoter;
import dev.stoker.evaluation.recommend.Recommendation;
import dev.stoker.evaluation.recommend.Recommender;
import dev.stoker.evaluation.runtime.Engine;
import dev.stoker.evaluation.runtime.RuleBase;
import dev.stoker.evaluation.runtime.RuleBase.Purpose;
import dev.stoker.evaluation.runtime.RuleSet;
import dev.stoker.evaluation.sizing.Sizer;
import dev.stoker.evaluation.sizing.SpecWarnings;
import dev.stoker.evaluation.sizing.assumption.Defaults;
import dev.stoker.evaluation.sizing.requirement.GbbTables;
import dev.stoker.input.document.Documents;
import dev.stoker.input.machine.Machines;
import dev.stoker.input.policy.Policy;
import dev.stoker.input.policy.Thresholds;
import dev.stoker.input.spec.EmptyStage;
import dev.stoker.input.spec.Members;
import dev.stoker.input.spec.SpecReader;
import dev.stoker.rules.workload.WorkloadSpec;
import dev.stoker.storage.catalog.Offerings;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The way into this module: one set of rules, safe to share among threads. */
public final class Advisor {

    /** Two for each core, so that none idles while the next in line wakes. */
    private static final int TURNS = 2 * Runtime.getRuntime().availableProcessors();

    private final Semaphore turns = new Semaphore(TURNS, true);
    private final Supplier<RuleBase> rules;
    private final Lazy<Offerings> offerings;
    private final Lazy<SpecReader> specs;
    private final Lazy<RuleSet> ruleSet;
    private final Lazy<RuleBook> ruleBook;
    private final Lazy<Recommender> recommender;
    private final Lazy<Preflighter> preflighter;
    private final Lazy<Quoter> quoter;

    Advisor(RuleBase rules, Policy policy) {
        this(() -> rules, policy);
    }

    private Advisor(Supplier<RuleBase> rules, Policy policy) {
        this.rules = rules;
        var thresholds = new Thresholds(policy);
        var defaults = new Defaults();
        GbbTables tables = GbbTables.shipped();
        offerings = new Lazy<>(() -> Offerings.load(policy));
        specs = new Lazy<>(
                () -> new SpecReader(machines(), offerings().regions().known()));
        Function<Purpose, Sizer> sizer = purpose -> {
            Map<String, Object> globals = Map.of(
                    "limits",
                    thresholds,
                    "gbb",
                    tables,
                    "defaults",
                    defaults,
                    "machines",
                    machines(),
                    "offerings",
                    offerings());
            return new Sizer(new Engine(rules.get(), purpose, globals));
        };
        ruleSet = new Lazy<>(() -> RuleSet.of(policy));
        ruleBook = new Lazy<>(() -> new RuleBook(
                ruleSet().digest(), rules.get().descriptions(), thresholds.list(), defaults.list(), tables.tables()));
        recommender = new Lazy<>(() -> new Recommender(sizer.apply(Purpose.RECOMMENDATION), new Members(machines())));
        preflighter = new Lazy<>(() -> new Preflighter(sizer.apply(Purpose.PREFLIGHT), offerings(), machines()));
        quoter = new Lazy<>(() -> new Quoter(sizer.apply(Purpose.QUOTE), preflighter.get(), offerings(), thresholds));
    }

    /** Loads all of the shipped rules with an operator's policy, or throws {@code BrokenPolicy}. */
    public static Advisor load(Policy policy) {
        return new Advisor(new RuleBase(policy), policy).loadAll();
    }

    /** Loads each part when it is first used, so that other work need not wait. Any call may throw {@code BrokenPolicy}. */
    public static Advisor onDemand(Policy policy) {
        // Drools takes longest, so it starts now, beside the reading of the catalog and the request.
        return new Advisor(new Lazy<>(() -> new RuleBase(policy)).begun(), policy);
    }

    /** Loads the parts that are not loaded yet and tries the rules, or throws {@code BrokenPolicy}. */
    public Advisor loadAll() {
        // The catalog comes first, since it can load while Drools does.
        Stream.of(offerings, ruleBook, recommender, preflighter, quoter).forEach(Lazy::make);
        tryOut();
        return this;
    }

    /** The spec in canonical spelling, or throws {@code InvalidInput}. */
    public WorkloadSpec readSpec(JsonNode document) {
        return specs.get().read(document);
    }

    /** The same for a spec inside a request, whose own path starts each error's. */
    public WorkloadSpec readSpec(JsonNode document, String path) {
        return specs.get().read(document, path);
    }

    /** A pre-flight's {@code storage} list, or throws {@code InvalidInput}. */
    public List<StatedStorage> readStorage(JsonNode list) {
        return new StorageReader(offerings()).read(list);
    }

    public Recommendation recommend(WorkloadSpec spec) {
        return inTurn(() -> recommender.get().recommend(spec));
    }

    public SpecWarnings warningsAbout(List<EmptyStage> stages) {
        return inTurn(() -> recommender.get().warningsAbout(stages));
    }

    public Preflight preflight(PreflightInput input) {
        return inTurn(() -> preflighter.get().judge(input));
    }

    /** The input as it is stored for a quote on this day, or throws {@code InvalidInput}. */
    public QuoteInput complete(QuoteInput asked, LocalDate day) {
        return quoter.get().complete(asked, day);
    }

    public Quote quote(QuoteInput input) {
        return inTurn(() -> quoter.get().quote(input));
    }

    /** Whether a house rule that never ends keeps every request from being evaluated, which only a restart fixes. */
    public boolean isStuck() {
        return rules.get().isStuck();
    }

    public RuleBook ruleBook() {
        return ruleBook.get();
    }

    public RuleSet ruleSet() {
        return ruleSet.get();
    }

    public Machines machines() {
        return offerings().machines();
    }

    public Offerings offerings() {
        return offerings.get();
    }

    /** Rules seldom wait, so running many at once gains nothing. It only starves the JIT compiler and the probes. */
    private <T> T inTurn(Supplier<T> evaluation) {
        turns.acquireUninterruptibly();
        try {
            return evaluation.get();
        } finally {
            turns.release();
        }
    }

    /** Rules that silently do not fire must stop start-up, not answer callers. */
    private void tryOut() {
        WorkloadSpec spec = readSpec(Documents.read(
                "{model: {parameters: 70B}, cluster: {nodes: 16}, training: {}}".getBytes(StandardCharsets.UTF_8)));
        if (recommend(spec).requirements().isEmpty()) {
            throw new IllegalStateException("The rules gave no requirement for a known workload");
        }
    }
}
