package dev.stoker.rules.quantity;

/** A stated length of time. */
public record Time(double seconds) implements Amount {

    @Override
    public double value() {
        return seconds;
    }

    @Override
    public Dimension dimension() {
        return Dimension.TIME;
    }

    @Override
    public String toString() {
        return text();
    }
}
