package dev.stoker.rules.engine;

import dev.stoker.rules.policy.Policy;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.kie.api.KieBase;
import org.kie.api.KieServices;
import org.kie.api.definition.KiePackage;
import org.kie.api.definition.rule.Rule;
import org.kie.api.runtime.KieSession;

/** The compiled rules, shared by all requests. */
public final class Engine {

    private final KieBase base;
    private final Map<String, Object> globals;
    private final Map<String, RuleInfo> rules = new LinkedHashMap<>();

    /** @param globals the rule data that DRL reads, by the names that it declares */
    public Engine(KieBase base, Map<String, Object> globals) {
        this.base = base;
        this.globals = Map.copyOf(globals);
        rulesOf(base.getKiePackages())
                .sorted(Comparator.comparing(Rule::getName))
                .forEach(rule -> rules.put(rule.getName(), describe(rule)));
        if (rules.isEmpty()) {
            throw new IllegalStateException("No rules were loaded: this build is broken");
        }
    }

    /** The rules that were compiled with this build, and the policy's own. */
    public static KieBase ruleBase(Policy policy) {
        KieBase base = KieServices.get()
                .newKieClasspathContainer(Engine.class.getClassLoader())
                .getKieBase();
        HouseRules.join(base, policy);
        return base;
    }

    public Session open() {
        // Never ThreadSafeOption.NO, though one thread uses this session: all sessions would share each rule's
        // arguments.
        KieSession session = base.newKieSession();
        globals.forEach(session::setGlobal);
        return new Session(session, rules);
    }

    public List<RuleInfo> rules() {
        return List.copyOf(rules.values());
    }

    static Stream<Rule> rulesOf(Collection<KiePackage> packages) {
        return packages.stream().flatMap(each -> each.getRules().stream());
    }

    static RuleInfo describe(Rule rule) {
        return new RuleInfo(rule.getName(), annotation(rule, "title"), annotation(rule, "source"));
    }

    private static String annotation(Rule rule, String name) {
        String text = String.valueOf(rule.getMetaData().getOrDefault(name, "")).strip();
        // Rules compiled at start-up keep their quotes; those compiled with the build do not.
        boolean quoted = text.length() > 1 && text.startsWith("\"") && text.endsWith("\"");
        return quoted ? text.substring(1, text.length() - 1) : text;
    }
}
