package dev.stoker.rules.quantity;

/** A stated number of bytes. */
public record Size(double bytes) implements Amount {

    @Override
    public double value() {
        return bytes;
    }

    @Override
    public Dimension dimension() {
        return Dimension.SIZE;
    }

    @Override
    public String toString() {
        return text();
    }
}
