package dev.stoker.evaluation.sizing.load;

import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.quantity.Dimension;
import dev.stoker.rules.storage.Tier;
import dev.stoker.storage.model.Limit;
import dev.stoker.storage.model.Needs;
import dev.stoker.text.Display;
import java.util.List;
import java.util.Map;

/** The most that several roles ask of one filesystem. */
public record FilesystemPeak(Amount rate, double opens) {

    public static FilesystemPeak of(List<Needs> roles, Tier tier) {
        Map<Limit, Amount> together = Needs.together(roles).at(tier);
        Amount none = Amount.of(0, Dimension.RATE);
        Amount rate = together.getOrDefault(Limit.READ, none).max(together.getOrDefault(Limit.WRITE, none));
        double opens = 0;
        for (Needs needs : roles) {
            Amount roleOpens = needs.figure(Limit.METADATA_OPS, tier);
            opens += roleOpens == null ? 0 : roleOpens.value();
        }
        return new FilesystemPeak(rate, opens);
    }

    @Override
    public String toString() {
        return opens < 1 ? rate.text() : rate + " and " + Display.number(opens) + " file opens a second";
    }
}
