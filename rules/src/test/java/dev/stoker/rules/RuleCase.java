package dev.stoker.rules;

import dev.stoker.rules.input.Binder;
import dev.stoker.rules.input.RuleData;
import dev.stoker.rules.plan.Plan;
import dev.stoker.rules.policy.Policy;
import dev.stoker.rules.preflight.PreflightInput;
import dev.stoker.rules.quote.QuoteInput;
import dev.stoker.rules.storage.Provider;
import dev.stoker.rules.storage.Role;
import dev.stoker.rules.workload.WorkloadSpec;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One case from {@code src/test/resources/cases}: a request, the rules that it must and must not fire, and values that
 * the answer must hold.
 *
 * <p>With {@code storage} or {@code plan} it is a pre-flight, with {@code quote} (the providers) a quote, else a
 * recommendation. A key of {@code expect} is a dotted
 * path, in which {@code findings[id=small-files]} picks from a list. A number must match within 0.1%, text must be part
 * of the answer's text, and "absent" means that there is nothing there.
 */
public record RuleCase(
        String name,
        JsonNode spec,
        @Nullable JsonNode storage,
        @Nullable JsonNode plan,
        @Nullable List<Provider> quote,
        @Nullable List<Role> roles,
        @Nullable Map<String, String> policy,
        @Nullable List<String> fires,
        @Nullable List<String> quiet,
        @Nullable Map<String, JsonNode> expect) {

    private record File(List<RuleCase> cases) {}

    private static final Map<Map<String, String>, Advisor> BY_POLICY = new ConcurrentHashMap<>();

    public RuleCase {
        roles = roles == null ? List.of() : roles;
        fires = fires == null ? List.of() : fires;
        quiet = quiet == null ? List.of() : quiet;
        expect = expect == null ? Map.of() : expect;
    }

    public static List<RuleCase> all() {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/cases"))) {
            return files.sorted()
                    .flatMap(file -> RuleData.load("cases/" + file.getFileName(), File.class).cases().stream())
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public JsonNode answer() {
        return answerFrom(
                policy == null
                        ? TestAdvisor.SHIPPED
                        : BY_POLICY.computeIfAbsent(policy, files -> Advisor.load(new Policy(new TreeMap<>(files)))));
    }

    public JsonNode answerFrom(Advisor advisor) {
        WorkloadSpec workload = advisor.readSpec(spec);
        if (quote != null) {
            return TestAdvisor.tree(advisor.quote(new QuoteInput(workload, quote)));
        }
        if (plan != null) {
            return TestAdvisor.tree(
                    advisor.preflight(PreflightInput.planned(workload, roles, Binder.bind(plan, Plan.class))));
        }
        if (storage != null) {
            return TestAdvisor.tree(
                    advisor.preflight(PreflightInput.stated(workload, roles, advisor.readStorage(storage))));
        }
        return TestAdvisor.tree(advisor.recommend(workload));
    }

    @Override
    public String toString() {
        return name;
    }
}
