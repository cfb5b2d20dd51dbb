package dev.stoker.rules.quantity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoker.text.BadQuantity;
import dev.stoker.text.Numerals;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuantityTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            60 TB          | 60e12         | 60 TB
            894GiB         | 959925190656  | 894 GiB
            450gb          | 450e9         | 450 GB
            1,500 GB       | 1.5e12        | 1.5 TB
            1\u00a0500\u202fGB | 1.5e12    | 1.5 TB
            114660.07 B    | 114660.07     | 114.66007 kB
            1.5 TiB        | 1649267441664 | 1536 GiB
            500Gi          | 536870912000  | 500 GiB
            2 terabytes    | 2e12          | 2 TB
            1e3 KB         | 1e6           | 1 MB
            1 EB           | 1e18          | 1 EB
            .5 B           | 0.5           | 0.5 B
            1234567 KiB    | 1264196608    | 1.264196608 GB
            0              | 0             | 0 B
            """)
    void sizes(String text, double bytes, String spelling) {
        assertThat(Size.parse(text).bytes()).isEqualTo(bytes);
        assertThat(new Size(bytes).spelling()).isEqualTo(spelling);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            500      | 500 B or 500 GB
            500G     | 500 GB or 500 GiB
            1.2 Gb   | 1.2 GB or 1.2 Gbit
            4 Gib    | 4 GiB or 4 Gibit
            1,5 TB   | 1.5 TB or 15 TB
            0,500 TB | 0.500 TB or 0500 TB
            010 GB   | octal
            1.500.000 B | with its unit
            -1 TB    | negative
            10 GB/s  | This is a rate
            NaN TB   | with its unit
            ''       | with its unit
            1e999 TB | too large
            1e-99 B  | too small
            1e99999999999 B | exponent
            """)
    void sizesThatAreRefused(String text, String message) {
        assertThatThrownBy(() -> Size.parse(text))
                .isInstanceOf(BadQuantity.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "125 MB/s",
                "125 MBps",
                "1 Gbit/s",
                "1 Gbps",
                "1 Gb/s",
                "0.125GB/s",
                "125 MB / sec",
                "1000 megabits per second"
            })
    void rates(String text) {
        assertThat(Rate.parse(text).bytesPerSecond()).isEqualTo(125e6);
        assertThat(Rate.parse(text).spelling()).isEqualTo("125 MB/s");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10       | 10 MB/s or 10 GB/s
            10 gb/s  | 10 GB/s or 10 Gbit/s
            10 mbps  | 10 MB/s or 10 Mbit/s
            10 GBPS  | 10 GB/s or 10 Gbit/s
            10 GB    | Write a rate
            10 GB/h  | Write a rate
            """)
    void ratesThatAreRefused(String text, String message) {
        assertThatThrownBy(() -> Rate.parse(text))
                .isInstanceOf(BadQuantity.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            90 min             | 5400    | 90m
            1.5 hours          | 5400    | 90m
            1h30m              | 5400    | 90m
            1 hour, 30 minutes | 5400    | 90m
            1 minute 30 s      | 90      | 90s
            1h05m              | 3900    | 65m
            PT1H30M            | 5400    | 90m
            p1dt0.5h           | 88200   | 1470m
            60m                | 3600    | 1h
            2 weeks            | 1209600 | 14d
            3 years            | 94608000 | 1095d
            36 months          | 94608000 | 1095d
            1 month            | 2628000 | 730h
            1y 6mo             | 47304000 | 13140h
            P1Y6M              | 47304000 | 13140h
            P1MT1M             | 2628060 | 43801m
            1e3s               | 1000    | 1000s
            250 us             | 0.00025 | 0.25ms
            0.1 h              | 360     | 6m
            0                  | 0       | 0s
            """)
    void times(String text, double seconds, String spelling) {
        assertThat(Time.parse(text).seconds()).isEqualTo(seconds);
        assertThat(new Time(seconds).spelling()).isEqualTo(spelling);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            90       | 90s or 90m
            1:30     | 1h30m or 1m30s
            1h 30    | 30s or 30m
            3M       | minutes or months
            P3M1Y    | Write a time
            2 ages   | Write a time
            P        | Write a time
            30m1h    | largest first
            -5m      | negative
            1,5 h    | 1.5 h or 15 h
            """)
    void timesThatAreRefused(String text, String message) {
        assertThatThrownBy(() -> Time.parse(text))
                .isInstanceOf(BadQuantity.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            70000000000    | 70000000000   | 70B
            7e10           | 70000000000   | 70B
            ' 70 b'        | 70000000000   | 70B
            0.07T          | 70000000000   | 70B
            1.5 trillion   | 1500000000000 | 1.5T
            1,281,167      | 1281167       | 1,281,167
            1_281_167      | 1281167       | 1,281,167
            12k            | 12000         | 12,000
            8.0            | 8             | 8
            """)
    void counts(String text, long number, String spelling) {
        assertThat(Count.parse(text).number()).isEqualTo(number);
        assertThat(new Count(number).spelling()).isEqualTo(spelling);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2.5", "500.000", "-1", "8x7B", "70 GB", "1e19", "0x10", "1,28,167", "Infinity"})
    void countsThatAreRefused(String text) {
        assertThatThrownBy(() -> Count.parse(text)).isInstanceOf(BadQuantity.class);
    }

    @Test
    void terraformsLongDecimalsAreRead() {
        assertThat(Size.parse("0." + "3".repeat(155) + " TB").bytes()).isEqualTo(1e12 / 3);
        assertThat(Count.parse("2." + "9".repeat(154)).number()).isEqualTo(3);
        assertThat(Count.parse("3." + "0".repeat(153) + "1").number()).isEqualTo(3);
    }

    @Test
    void digitsDoNotDependOnTheJdk() {
        // Before release 19, the JDK prints these as 2.0E-3, 1.9999999999999998E23 and 2.82879384806159008E17.
        assertThat(Numerals.shortest(2e-3)).hasToString("0.002");
        assertThat(Numerals.shortest(2e23)).hasToString("2" + "0".repeat(23));
        assertThat(new Size(2.82879384806159e17).spelling()).isEqualTo("282.879384806159 PB");
    }
}
