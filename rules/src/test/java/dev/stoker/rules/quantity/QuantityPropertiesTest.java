package dev.stoker.rules.quantity;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

class QuantityPropertiesTest {

    /** Any bit pattern from a billionth to 2^69, and whole multiples of powers of two and of sixty. */
    @Provide
    Arbitrary<Double> values() {
        Arbitrary<Integer> small = Arbitraries.integers().between(0, 99_999);
        return Arbitraries.oneOf(
                Combinators.combine(
                                Arbitraries.longs().between(1L << 52, (1L << 53) - 1),
                                Arbitraries.integers().between(-82, 16))
                        .as((bits, exponent) -> Math.scalb((double) bits, exponent)),
                Combinators.combine(small, Arbitraries.integers().between(0, 52))
                        .as((number, exponent) -> Math.scalb((double) number, exponent)),
                small.map(minutes -> minutes * 60.0));
    }

    @Property(seed = "1")
    void aSpellingReadsBackExactly(@ForAll("values") double value) {
        assertThat(Size.parse(new Size(value).spelling())).isEqualTo(new Size(value));
        assertThat(Rate.parse(new Rate(value).spelling())).isEqualTo(new Rate(value));
        assertThat(Time.parse(new Time(value).spelling())).isEqualTo(new Time(value));
    }

    @Property(seed = "2")
    void aCountsSpellingReadsBackExactly(@ForAll @LongRange long number, @ForAll @IntRange(max = 18) int zeros) {
        var count = new Count(number - number % (long) Math.pow(10, zeros));
        assertThat(Count.parse(count.spelling())).isEqualTo(count);
    }

    @Property(seed = "3")
    void theUnitDoesNotChangeTheValue(@ForAll @LongRange(min = 1, max = 999_999_999) long thousandths) {
        var number = BigDecimal.valueOf(thousandths, 3);
        assertThat(Size.parse(number + " TB")).isEqualTo(Size.parse(thousandths + " GB"));
        assertThat(Size.parse(number + " TiB")).isEqualTo(Size.parse(times(number, 1024) + " GiB"));
        assertThat(Rate.parse(number + " GB/s")).isEqualTo(Rate.parse(times(number, 8000) + " Mbps"));
        assertThat(Time.parse(number + " h")).isEqualTo(Time.parse("PT" + times(number, 60) + "M"));
        assertThat(Count.parse(number + "B")).isEqualTo(Count.parse(thousandths + "M"));
    }

    @Property(seed = "4")
    void thePartsOfATimeAddUp(@ForAll @IntRange(max = 999) int hours, @ForAll @IntRange(max = 59) int minutes) {
        assertThat(Time.parse(hours + "h" + minutes + "m").seconds()).isEqualTo(hours * 3600.0 + minutes * 60);
    }

    private static BigDecimal times(BigDecimal number, int factor) {
        return number.multiply(BigDecimal.valueOf(factor));
    }
}
