package dev.stoker.rules.quantity;

/** A stated whole number that people write with a suffix, such as 70B. */
public record Count(long number) implements Amount {

    @Override
    public double value() {
        return number;
    }

    @Override
    public Dimension dimension() {
        return Dimension.NUMBER;
    }

    @Override
    public String toString() {
        return text();
    }
}
