package dev.stoker.rules.quantity;

import dev.stoker.text.BadQuantity;
import dev.stoker.text.Numerals;
import dev.stoker.text.Numerals.Written;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The units of times. A year is 365 days and a month a twelfth of it, which is the 730 hours that clouds bill. */
final class TimeUnits {

    private static final long MINUTE = 60;
    private static final long HOUR = 3600;
    private static final long DAY = 86_400;
    private static final long YEAR = 365 * DAY;
    private static final Pattern BETWEEN_PARTS = Pattern.compile("(?<=[A-DF-Za-df-z]|[a-z]e),? *(?=\\d)");
    private static final Pattern CLOCK = Pattern.compile("(\\d{1,4}):(\\d\\d)");
    private static final Pattern ISO =
            Pattern.compile("(?i)P(?:#Y)?(?:#M)?(?:#W)?(?:#D)?(?:T(?=\\d)(?:#H)?(?:#M)?(?:#S)?)?"
                    .replace("#", "(\\d++(?:\\.\\d++)?+)"));
    private static final List<String> ISO_UNITS = List.of("y", "mo", "w", "d", "h", "m", "s");

    private TimeUnits() {}

    static double seconds(String text) {
        String tidy = Numerals.tidy(text);
        Matcher clock = CLOCK.matcher(tidy);
        if (clock.matches()) {
            throw BadQuantity.twoReadings(
                    clock.replaceFirst("$1h$2m"), clock.replaceFirst("$1m$2s"), "Write its units");
        }
        Matcher iso = ISO.matcher(tidy);
        return sum(iso.matches() ? isoParts(iso) : parts(tidy));
    }

    /** In the largest unit of which it is a whole number. */
    static String spell(double seconds) {
        BigDecimal exact = Numerals.shortest(seconds);
        if (seconds > 0 && seconds < 1) {
            return Numerals.plain(exact.movePointRight(3)) + "ms";
        }
        if (seconds == 0 || seconds % MINUTE != 0 || seconds > 0x1p53) {
            return Numerals.plain(exact) + "s";
        }
        long whole = (long) seconds;
        if (whole % DAY == 0) {
            return whole / DAY + "d";
        }
        return whole % HOUR == 0 ? whole / HOUR + "h" : whole / MINUTE + "m";
    }

    private static List<Written> isoParts(Matcher iso) {
        List<Written> parts = new ArrayList<>();
        for (int i = 0; i < ISO_UNITS.size(); i++) {
            String digits = iso.group(i + 1);
            if (digits != null) {
                parts.add(new Written(new BigDecimal(digits), ISO_UNITS.get(i)));
            }
        }
        return parts;
    }

    private static List<Written> parts(String text) {
        // "1h05m" is ordinary, and a number that follows a unit is never octal.
        return BETWEEN_PARTS
                .splitAsStream(text)
                .map(part ->
                        Numerals.split(part.matches("0\\d.*[A-Za-z]") ? part.substring(1) : part, TimeUnits::aTime))
                .toList();
    }

    private static double sum(List<Written> parts) {
        if (parts.isEmpty()) {
            throw aTime();
        }
        BigDecimal total = BigDecimal.ZERO;
        BigDecimal previous = null;
        for (Written part : parts) {
            BigDecimal unit = unit(part);
            if (part.number().signum() < 0) {
                throw new BadQuantity("Must not be negative.");
            }
            if (previous != null && unit.compareTo(previous) >= 0) {
                throw BadQuantity.suchAs("Write each unit once, the largest first", "1h30m");
            }
            total = total.add(part.number().multiply(unit));
            previous = unit;
        }
        return Numerals.measure(total, BigDecimal.ONE);
    }

    private static BigDecimal unit(Written part) {
        if (part.unit().equals("M")) {
            throw BadQuantity.suchAs(
                    "M could be minutes or months. Write which", part.digits() + "m", part.digits() + " months");
        }
        if (part.unit().isEmpty() && part.number().signum() != 0) {
            String digits = part.digits();
            throw BadQuantity.twoReadings(digits + "s", digits + "m", "Write its unit");
        }
        return switch (part.unit().toLowerCase(Locale.ROOT)) {
            case "us", "usec", "microsecond", "microseconds" -> BigDecimal.valueOf(1, 6);
            case "ms", "msec", "millisecond", "milliseconds" -> BigDecimal.valueOf(1, 3);
            case "", "s", "sec", "secs", "second", "seconds" -> BigDecimal.ONE;
            case "m", "min", "mins", "minute", "minutes" -> BigDecimal.valueOf(MINUTE);
            case "h", "hr", "hrs", "hour", "hours" -> BigDecimal.valueOf(HOUR);
            case "d", "day", "days" -> BigDecimal.valueOf(DAY);
            case "w", "wk", "week", "weeks" -> BigDecimal.valueOf(7 * DAY);
            case "mo", "month", "months" -> BigDecimal.valueOf(YEAR / 12);
            case "y", "yr", "yrs", "year", "years" -> BigDecimal.valueOf(YEAR);
            default -> throw aTime();
        };
    }

    private static BadQuantity aTime() {
        return BadQuantity.suchAs("Write a time", "90s", "15m", "1h30m", "30 days", "3 years");
    }
}
