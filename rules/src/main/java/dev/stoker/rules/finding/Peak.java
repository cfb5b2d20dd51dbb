package dev.stoker.rules.finding;

import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.quantity.Dimension;
import dev.stoker.rules.quantity.Display;
import dev.stoker.rules.storage.Limit;
import dev.stoker.rules.storage.Needs;
import dev.stoker.rules.storage.Tier;
import java.util.List;
import java.util.Map;

/** The most that several roles ask of one filesystem. */
public record Peak(Amount rate, double opens) {

    public static Peak of(List<Needs> roles, Tier tier) {
        Amount rate = Amount.of(0, Dimension.RATE);
        double opens = 0;
        for (Needs needs : roles) {
            Map<Limit, Amount> figures = needs.at(tier);
            rate = rate.max(figures.getOrDefault(Limit.READ, rate)).max(figures.getOrDefault(Limit.WRITE, rate));
            Amount roleOpens = figures.get(Limit.METADATA_OPS);
            opens += roleOpens == null ? 0 : roleOpens.value();
        }
        return new Peak(rate, opens);
    }

    @Override
    public String toString() {
        return opens < 1 ? rate.text() : rate + " and " + Display.number(opens) + " file opens a second";
    }
}
