package dev.stoker.rules;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatRuntimeException;

import dev.stoker.rules.engine.Engine;
import dev.stoker.rules.policy.Policy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.drools.base.base.SalienceInteger;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.junit.jupiter.api.Test;
import org.kie.api.KieBase;

/** An answer depends on the request alone: not on the order of the rules or on earlier requests. */
class EngineBehaviourTest {

    private static final Policy UNRULY = new Policy(new TreeMap<>(Map.of("unruly.drl", """
            package house;
            import dev.stoker.rules.figure.Label;
            import dev.stoker.rules.finding.Finding;
            rule "race-a" @title("Races") @source("A test")
            when Label(key == "race") not Finding(id == "race") then insert(Finding.info("race", "A won.", "None.")); end
            rule "race-b" @title("Races") @source("A test")
            when Label(key == "race") not Finding(id == "race") then insert(Finding.info("race", "B won.", "None.")); end
            rule "feeds-itself" @title("Loops") @source("A test")
            when Label(key == "loop", $value: value) then insert(new Label("loop", $value)); end
            rule "throws" @title("Throws") @source("A test")
            when Label(key == "throw", $value: value) then Integer.parseInt($value); end
            """)));
    private static final KieBase UNRULY_BASE = Engine.ruleBase(UNRULY);
    private static final Advisor UNRULY_ADVISOR = new Advisor(UNRULY_BASE, UNRULY);

    private static final Consumer<List<RuleImpl>> BY_NAME = rules -> {};
    private static final Consumer<List<RuleImpl>> REVERSED = Collections::reverse;

    @Test
    void anyOrderOfTheRulesGivesTheSameBytes() {
        List<Consumer<List<RuleImpl>>> orders = List.of(BY_NAME, REVERSED, shuffled(1), shuffled(2));
        RuleCase.all().stream().collect(groupingBy(RuleCase::housePolicy)).forEach((policy, cases) -> {
            List<String> expected =
                    cases.stream().map(each -> each.answer().toString()).toList();
            KieBase base = Engine.ruleBase(policy);
            var advisor = new Advisor(base, policy);
            for (Consumer<List<RuleImpl>> order : orders) {
                impose(base, order);
                for (int i = 0; i < cases.size(); i++) {
                    assertThat(cases.get(i).answerFrom(advisor).toString())
                            .as(cases.get(i).name())
                            .isEqualTo(expected.get(i));
                }
            }
            assertThat(base.getKieSessions()).isEmpty();
        });
    }

    @Test
    void rulesThatDependOnTheirOrderWouldBeCaught() {
        impose(UNRULY_BASE, BY_NAME);
        assertThat(recommendLabelled("race")).contains("A won.");

        impose(UNRULY_BASE, REVERSED);
        assertThat(recommendLabelled("race")).contains("B won.");
    }

    @Test
    void anOpenSessionWouldBeSeen() {
        var session = UNRULY_BASE.newKieSession();
        assertThat(UNRULY_BASE.getKieSessions()).hasSize(1);
        session.dispose();
    }

    @Test
    void aRuleThatThrowsLeavesNoSession() {
        assertThatRuntimeException()
                .isThrownBy(() -> recommendLabelled("throw"))
                .withRootCauseInstanceOf(NumberFormatException.class);
        assertThat(UNRULY_BASE.getKieSessions()).isEmpty();
    }

    @Test
    void aRuleThatFeedsItselfIsStoppedAndNamed() {
        assertThatIllegalStateException()
                .isThrownBy(() -> recommendLabelled("loop"))
                .withMessageContaining("feeds-itself");
        assertThat(UNRULY_BASE.getKieSessions()).isEmpty();
        assertThat(recommendLabelled("harmless")).contains("network-block");
    }

    private static String recommendLabelled(String label) {
        return TestAdvisor.tree(UNRULY_ADVISOR.recommend(TestAdvisor.spec("{labels: {" + label + ": set}, rag: {}}")))
                .toString();
    }

    private static Consumer<List<RuleImpl>> shuffled(long seed) {
        return rules -> Collections.shuffle(rules, new Random(seed));
    }

    /** A salience for each rule orders them across packages too, which moving their text would not, and needs no compiler. */
    private static void impose(KieBase base, Consumer<List<RuleImpl>> order) {
        List<RuleImpl> rules = new ArrayList<>();
        base.getKiePackages().forEach(each -> each.getRules().forEach(rule -> rules.add((RuleImpl) rule)));
        rules.sort(Comparator.comparing(RuleImpl::getName));
        order.accept(rules);
        for (int i = 0; i < rules.size(); i++) {
            rules.get(i).setSalience(new SalienceInteger(-i));
        }
    }
}
