package dev.stoker.rules.quote;

import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.storage.Tier;
import java.math.BigDecimal;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** An option that has a price, as the rules see it when they recommend one. */
public record Priced(
        QuoteOption option, BigDecimal storage, @Nullable BigDecimal idle) {

    private static final Comparator<Priced> TIE_BREAK =
            Comparator.comparing(Priced::tier).reversed().thenComparing(priced -> priced.option.provider());

    public Tier tier() {
        return option.tier();
    }

    public BigDecimal sum() {
        return idle == null ? storage : storage.add(idle);
    }

    /** Whether its storage alone costs less than the other's storage and lost GPU time. */
    public boolean mayPayBetterThan(Priced other) {
        return storage.compareTo(other.sum()) < 0;
    }

    /** Whether, at the other's tier or above, it would still pay better if it lost so many times the other's GPU time. */
    public boolean undercuts(Priced other, Amount times) {
        return other.idle != null
                && tier().compareTo(other.tier()) >= 0
                && storage.add(other.idle.multiply(BigDecimal.valueOf(times.value())))
                                .compareTo(other.sum())
                        < 0;
    }

    /** A higher tier for the same sum is the better buy. */
    public boolean paysBetterThan(Priced other) {
        return Comparator.comparing(Priced::sum).thenComparing(TIE_BREAK).compare(this, other) < 0;
    }

    /** Of two tiers as near as each other, the higher is taken. */
    public boolean suitsBetterThan(Priced other, Tier wanted) {
        return Comparator.comparingInt((Priced priced) -> Math.abs(priced.tier().compareTo(wanted)))
                        .thenComparing(Comparator.comparing(Priced::tier).reversed())
                        .thenComparing(Priced::storage)
                        .thenComparing(TIE_BREAK)
                        .compare(this, other)
                < 0;
    }
}
