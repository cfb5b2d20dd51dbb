package dev.stoker.rules.quantity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import org.junit.jupiter.api.Test;

class AmountTest {

    private static final Amount SIZE = Size.parse("840 GB");
    private static final Amount TIME = Time.parse("90s");
    private static final Amount TWO = Amount.number(2);
    private static final Amount THREE = Amount.number(3);
    private static final Amount SIX = Amount.number(6);

    @Test
    void arithmeticWorksOutItsDimension() {
        assertThat(SIZE.over(TIME).text()).isEqualTo("9.333 GB/s");
        assertThat(SIZE.over(Rate.parse("20 GB/s")).text()).isEqualTo("42 s");
        assertThat(Rate.parse("1 GB/s").over(Size.parse("100 kB")).text()).isEqualTo("10,000 ops/s");
        assertThat(Amount.perSecond(22_964, "tokens").times(Size.parse("4 B")).text())
                .isEqualTo("91.86 kB/s");
        assertThat(SIZE.over(SIZE).dimension()).isEqualTo(Dimension.NUMBER);
    }

    @Test
    void unlikeThingsAreNotAddedComparedOrMultipliedIntoNonsense() {
        var refused = assertThatExceptionOfType(ArithmeticException.class);

        refused.isThrownBy(() -> SIZE.plus(TIME));
        refused.isThrownBy(() -> SIZE.atLeast(TIME));
        refused.isThrownBy(() -> SIZE.max(TIME));
        refused.isThrownBy(() -> SIZE.times(SIZE));
    }

    @Test
    void aFormulaHasBracketsOnlyWhereTheyChangeTheSum() {
        assertWorks(SIX.plus(TWO).times(THREE), "(6 + 2) x 3", 24);
        assertWorks(SIX.plus(TWO.times(THREE)), "6 + 2 x 3", 12);
        assertWorks(SIX.minus(TWO.plus(THREE)), "6 - (2 + 3)", 1);
        assertWorks(SIX.minus(TWO).minus(THREE), "6 - 2 - 3", 1);
        assertWorks(SIX.over(TWO.times(THREE)), "6 / (2 x 3)", 1);
        assertWorks(SIX.over(TWO).times(THREE), "6 / 2 x 3", 9);
        assertWorks(SIX.over(THREE.over(TWO)), "6 / (3 / 2)", 4);
        assertWorks(SIX.over(THREE.over(TWO).roundedUp()), "6 / ceil(3 / 2)", 3);
    }

    @Test
    void aFormulaNamesWhatItCountsAndHidesWhatIsSettled() {
        Amount size = Amount.count(70e9, "parameters").times(Size.parse("12 B"));

        assertWorks(size, "70B parameters x 12 B", 840e9);
        assertWorks(size.settled().over(Amount.count(1, "nodes")), "840 GB / 1 node", 840e9);
        assertWorks(SIX.noting("as stated").times(TWO), "(6, as stated) x 2", 12);
        assertWorks(SIX.max(THREE.times(THREE)), "3 x 3", 9);
    }

    @Test
    void roundingUpForgivesBinaryErrorAndNothingMore() {
        assertThat(Amount.number(0.1 * 3).over(0.1).roundedUp().value()).isEqualTo(3);
        assertThat(Amount.number(3.000001).roundedUp().value()).isEqualTo(4);
        assertThat(Amount.number(0).roundedUp().value()).isZero();
    }

    @Test
    void aPrintedFigureMeetsTheExactOneAndASmallerDoesNot() {
        Amount exact = SIZE.over(TIME);

        assertThat(Rate.parse("9.33333 GB/s").atLeast(exact)).isTrue();
        assertThat(exact.exceeds(Rate.parse("9.33333 GB/s"))).isFalse();
        assertThat(Rate.parse("9.333 GB/s").atLeast(exact)).isFalse();
    }

    private static void assertWorks(Amount amount, String formula, double value) {
        assertThat(amount.formula()).isEqualTo(formula);
        assertThat(amount.value()).isEqualTo(value);
    }
}
