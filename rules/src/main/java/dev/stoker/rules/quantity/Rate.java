package dev.stoker.rules.quantity;

/** A stated bandwidth. */
public record Rate(double bytesPerSecond) implements Amount {

    @Override
    public double value() {
        return bytesPerSecond;
    }

    @Override
    public Dimension dimension() {
        return Dimension.RATE;
    }

    @Override
    public String toString() {
        return text();
    }
}
