package dev.stoker.rules.quote;

import dev.stoker.rules.answer.Prose;
import dev.stoker.rules.storage.Tier;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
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

    /** "Better on aws costs 6,480 USD a month for storage". */
    public String cost() {
        return Prose.title(tier()) + " on " + option.provider().id() + " costs " + usd(storage)
                + " a month for storage";
    }

    public String loss() {
        return usd(sum().subtract(storage)) + " of GPU time";
    }

    /** How each of the provider's other tiers compares with this one. */
    public String against(List<Priced> others) {
        return others.stream()
                .filter(other -> other.option.provider() == option.provider() && other.tier() != tier())
                .sorted(Comparator.comparing(Priced::tier))
                .map(other -> other.tier().compareTo(tier()) < 0 ? step(other, this) : step(this, other))
                .collect(Collectors.joining());
    }

    /** A caution, if a part of its cost that matters rests on prices that no source confirms. */
    public String doubt() {
        BigDecimal unverified = option.unverifiedMonthlyCost();
        return unverified == null || unverified.movePointRight(2).compareTo(storage) < 0
                ? ""
                : " Of its cost, " + usd(unverified) + " rests on unverified prices.";
    }

    private static String step(Priced lower, Priced higher) {
        BigDecimal more = higher.storage.subtract(lower.storage);
        BigDecimal saved = lower.sum().subtract(higher.sum()).add(more);
        String cost =
                more.signum() == 0 ? "no more" : usd(more.abs()) + (more.signum() < 0 ? " less" : " more") + " a month";
        String time = saved.signum() == 0
                ? ""
                : (saved.signum() < 0 ? " and loses " : " and saves ") + usd(saved.abs()) + " of GPU time";
        return " " + Prose.title(higher.tier()) + " costs " + cost + " than " + Prose.title(lower.tier()) + time + ".";
    }

    private static String usd(BigDecimal amount) {
        return String.format(
                Locale.ROOT, amount.compareTo(BigDecimal.valueOf(100)) < 0 ? "%,.2f USD" : "%,.0f USD", amount);
    }
}
