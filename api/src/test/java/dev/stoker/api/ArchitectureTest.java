package dev.stoker.api;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Clock;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ArchitectureTest {

    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.stoker");

    @Test
    void theRulesKnowNoSpringHttpOrSql() {
        noClasses()
                .that()
                .resideInAPackage("dev.stoker.rules..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "org.springframework..",
                        "jakarta.servlet..",
                        "java.net.http..",
                        "java.sql..",
                        "javax.sql..",
                        "dev.stoker.db..",
                        "dev.stoker.api..")
                .check(CODE);
    }

    @Test
    void theRulesReadNoClockSoThatAReplayGivesTheSameAnswer() {
        noClasses()
                .that()
                .resideInAPackage("dev.stoker.rules..")
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "a clock is read",
                        (JavaMethodCall call) ->
                                call.getTargetOwner().getPackageName().startsWith("java.")
                                        && Set.of("now", "currentTimeMillis", "nanoTime")
                                                .contains(call.getName())))
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Clock.class)
                .check(CODE);
    }

    @Test
    void theStoreKnowsNoSizingOrHttp() {
        noClasses()
                .that()
                .resideInAPackage("dev.stoker.db..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "dev.stoker.rules..",
                        "dev.stoker.api..",
                        "org.kie..",
                        "org.drools..",
                        "jakarta.servlet..",
                        "org.springframework.web..")
                .check(CODE);
    }

    @Test
    void theServiceLeavesDroolsToTheRules() {
        noClasses()
                .that()
                .resideInAPackage("dev.stoker.api..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.kie..", "org.drools..")
                .check(CODE);
    }

    @Test
    void theServicesPackagesFormNoCycle() {
        slices().matching("dev.stoker.api.(*)..").should().beFreeOfCycles().check(CODE);
    }
}
