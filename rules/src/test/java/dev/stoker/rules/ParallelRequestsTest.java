package dev.stoker.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoker.rules.engine.Engine;
import dev.stoker.rules.policy.Policy;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.kie.api.KieBase;

class ParallelRequestsTest {

    @Test
    void threadsThatStartColdAgreeWithOneAndLeaveNoSession() throws Exception {
        List<RuleCase> cases =
                RuleCase.all().stream().filter(each -> each.policy().isEmpty()).toList();
        KieBase base = Engine.ruleBase(Policy.NONE);
        var cold = new Advisor(base, Policy.NONE);
        ExecutorService threads = Executors.newFixedThreadPool(8);
        try {
            List<Future<String>> answers = threads.invokeAll(cases.stream()
                    .<Callable<String>>map(each -> () -> each.answerFrom(cold).toString())
                    .toList());
            for (int i = 0; i < cases.size(); i++) {
                assertThat(answers.get(i).get())
                        .as(cases.get(i).name())
                        .isEqualTo(cases.get(i).answer().toString());
            }
        } finally {
            threads.shutdownNow();
        }
        assertThat(base.getKieSessions()).isEmpty();
    }
}
