package dev.stoker.rules.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoker.rules.policy.Policy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** A fact that takes an earlier one's route must match exactly the rules that its own values satisfy. */
public class FactRouterTest {

    public enum Medium {
        FLASH,
        DISK,
        TAPE
    }

    public record Drive(Medium medium, Medium backup, int size) {}

    public record Probe(Medium medium, AtomicInteger reads) {
        @Override
        public Medium medium() {
            reads.incrementAndGet();
            return medium;
        }
    }

    private record Case(String condition, Predicate<Drive> holds) {}

    private static final List<Case> CASES = List.of(
            new Case("Drive(medium == Medium.FLASH)", drive -> drive.medium == Medium.FLASH),
            new Case("Drive(medium != Medium.FLASH)", drive -> drive.medium != Medium.FLASH),
            new Case("Drive(medium == null)", drive -> drive.medium == null),
            new Case("Drive(!(medium == Medium.DISK))", drive -> drive.medium != Medium.DISK),
            new Case("not Drive(medium == Medium.DISK)", drive -> drive.medium != Medium.DISK),
            new Case("exists Drive(backup == Medium.TAPE)", drive -> drive.backup == Medium.TAPE),
            new Case("Drive(medium == backup)", drive -> drive.medium == drive.backup),
            new Case(
                    "Drive(medium == Medium.FLASH || medium == Medium.TAPE)",
                    drive -> drive.medium == Medium.FLASH || drive.medium == Medium.TAPE),
            new Case(
                    "Drive(medium not in (Medium.FLASH, Medium.TAPE))",
                    drive -> drive.medium != Medium.FLASH && drive.medium != Medium.TAPE),
            new Case(
                    "Drive(medium == Medium.FLASH || size > 1)",
                    drive -> drive.medium == Medium.FLASH || drive.size > 1),
            new Case(
                    "Drive(medium == Medium.DISK && size > 1)", drive -> drive.medium == Medium.DISK && drive.size > 1),
            new Case(
                    "Drive(size > 0, backup == Medium.DISK, size < 2)",
                    drive -> drive.size == 1 && drive.backup == Medium.DISK),
            new Case(
                    "Drive(size > 1, medium == Medium.TAPE, backup != Medium.TAPE)",
                    drive -> drive.size > 1 && drive.medium == Medium.TAPE && drive.backup != Medium.TAPE),
            new Case(
                    "forall(Drive(medium == Medium.FLASH, size > 1))",
                    drive -> drive.medium == Medium.FLASH && drive.size > 1),
            new Case(
                    "forall(Drive(size > 1, medium == Medium.DISK))",
                    drive -> drive.medium == Medium.DISK && drive.size > 1),
            new Case(
                    "not Drive(medium == Medium.FLASH, size <= 1)",
                    drive -> drive.medium != Medium.FLASH || drive.size > 1),
            new Case("Drive($spare: backup, $spare == Medium.TAPE)", drive -> drive.backup == Medium.TAPE),
            new Case("Drive(size == 0)", drive -> drive.size == 0),
            new Case("Drive(size == 1)", drive -> drive.size == 1),
            new Case("Drive(size == 2)", drive -> drive.size == 2));

    private static final Engine ENGINE = engine();

    @Test
    void everyDriveMatchesTheConditionsThatHoldForIt() {
        List<Drive> drives = new ArrayList<>();
        for (Medium medium : Arrays.copyOf(Medium.values(), 4)) {
            for (Medium backup : Arrays.copyOf(Medium.values(), 4)) {
                for (int size = 0; size < 3; size++) {
                    drives.add(new Drive(medium, backup, size));
                }
            }
        }
        Collections.shuffle(drives, new Random(1));

        for (Drive drive : drives) {
            assertThat(conditionsMatchedBy(drive))
                    .as(drive.toString())
                    .containsExactlyInAnyOrderElementsOf(CASES.stream()
                            .filter(each -> each.holds().test(drive))
                            .map(Case::condition)
                            .toList());
        }
    }

    @Test
    void aLaterFactIsReadOnceHoweverManyRulesNameAConstant() {
        conditionsMatchedBy(new Probe(Medium.DISK, new AtomicInteger()));
        var later = new Probe(Medium.DISK, new AtomicInteger());

        assertThat(conditionsMatchedBy(later)).contains("probe DISK").doesNotContain("probe FLASH", "probe TAPE");
        assertThat(later.reads()).hasValue(1);
    }

    private static List<String> conditionsMatchedBy(Object fact) {
        return ENGINE.evaluate(session -> {
            session.insert(fact);
            session.settle();
            return session.facts(String.class);
        });
    }

    private static Engine engine() {
        var drl = new StringBuilder("""
                package house;
                import dev.stoker.rules.engine.FactRouterTest.Drive;
                import dev.stoker.rules.engine.FactRouterTest.Medium;
                import dev.stoker.rules.engine.FactRouterTest.Probe;
                """);
        CASES.forEach(each -> addRule(drl, each.condition(), each.condition()));
        for (Medium medium : Medium.values()) {
            addRule(drl, "Probe(medium == Medium." + medium + ")", "probe " + medium);
        }
        var policy = new Policy(new TreeMap<>(Map.of("drives.drl", drl.toString())));
        return new Engine(new RuleBase(policy), RuleBase.Purpose.RECOMMENDATION, Map.of(), 1);
    }

    private static void addRule(StringBuilder drl, String condition, String inserted) {
        drl.append("""
                rule "at-%d" @title("A case") @source("A test")
                when %s then insert("%s"); end
                """.formatted(drl.length(), condition, inserted));
    }
}
