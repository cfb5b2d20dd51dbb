package dev.stoker.rules.figure;

import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.quantity.Dimension;

/** A number worked out from the spec, with the arithmetic that gave it. */
public record Figure(FigureId id, Amount working) {

    /** The result alone, for use in further formulas. */
    public Amount amount() {
        String things = id.things();
        if (things == null) {
            return working.settled();
        }
        return working.dimension() == Dimension.FREQUENCY
                ? Amount.perSecond(working.value(), things)
                : Amount.count(working.value(), things);
    }

    /** In bytes, bytes a second, seconds or a plain number, for comparing in a rule's condition. */
    public double value() {
        return working.value();
    }
}
