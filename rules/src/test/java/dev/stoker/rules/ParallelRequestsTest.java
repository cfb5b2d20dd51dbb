package dev.stoker.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoker.rules.engine.RuleBase;
import dev.stoker.rules.policy.Policy;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class ParallelRequestsTest {

    @Test
    void threadsThatStartColdAgreeWithOne() throws Exception {
        List<RuleCase> cases =
                RuleCase.all().stream().filter(each -> each.policy().isEmpty()).toList();
        var cold = new Advisor(new RuleBase(Policy.NONE), Policy.NONE, 2);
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
    }
}
