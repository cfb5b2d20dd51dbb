package dev.stoker.rules.catalog;

import static dev.stoker.rules.catalog.Catalog.FSX;
import static dev.stoker.rules.catalog.Catalog.GIB;
import static dev.stoker.rules.catalog.Catalog.SHIPPED;
import static dev.stoker.rules.catalog.Catalog.atLeast;
import static dev.stoker.rules.catalog.Catalog.attributes;
import static dev.stoker.rules.catalog.Catalog.persistent;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoker.rules.storage.Delivery;
import dev.stoker.rules.storage.Limit;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class MendTest {

    @ParameterizedTest(name = "{1} to reach {2} {3}")
    @CsvFileSource(resources = "mends.csv", delimiter = '|')
    void theSmallestLegalChangeMendsIt(
            String resource, String yaml, Limit limit, double wanted, String advice, boolean replaces) {
        Predicate<Delivery> enough = atLeast(limit, wanted);
        Change change = SHIPPED.mend(resource, attributes(yaml), null, enough);

        assertThat(change).isNotNull();
        assertThat(change.advice()).isEqualTo(advice);
        assertThat(change.replaces()).isEqualTo(replaces);
        Delivery mended = SHIPPED.deliver(resource, Catalog.changed(attributes(yaml), change), Set.of(), null);
        assertThat(mended).matches(enough);
        assertThat(mended.refusals()).isEmpty();
    }

    @Test
    void aChangeHoldsOnlyWhatChangesInTheProvidersType() {
        var lustre = attributes("capacity_gib: '9000', per_unit_storage_throughput: '1000'");
        assertThat(SHIPPED.mend("google_lustre_instance", lustre, null, atLeast(Limit.READ, 10e9))
                        .attributes())
                .hasToString("{\"capacity_gib\":\"18000\"}");
    }

    @Test
    void thereIsNoChangeWhenNoneIsNeededOrNoneWillDo() {
        assertThat(SHIPPED.mend(FSX, attributes(persistent(4800, 250)), null, atLeast(Limit.READ, 1e9)))
                .isNull();
        var elastic = attributes("throughput_mode: elastic");
        assertThat(SHIPPED.mend("aws_efs_file_system", elastic, null, atLeast(Limit.WRITE, 6 * GIB)))
                .isNull();
    }

    @Test
    void itNeverShrinks() {
        assertThat(SHIPPED.mend("aws_ebs_volume", attributes("type: gp3, size: 70000"), null, any -> true))
                .isNull();
        var large = attributes("type: hyperdisk-ml, size: 20000");
        assertThat(SHIPPED.mend("google_compute_disk", large, null, atLeast(Limit.MAX_NODES, 64)))
                .isNull();
    }
}
