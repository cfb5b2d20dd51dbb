package dev.stoker.rules.storage;

import dev.stoker.rules.quantity.Amount;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One read and one write that share a time budget, as when a fine-tune loads a model and saves the result. */
public record RoundTrip(
        String id, Role role, Target target, Amount read, Clients readers, Amount written, Clients clients)
        implements Bandwidth {

    @Override
    public boolean continuous() {
        return false;
    }

    @Override
    public List<Direction> directions() {
        return List.of(Direction.READ, Direction.WRITE);
    }

    @Override
    public @Nullable Flow on(Storage storage) {
        Flow in = storage.read(readers);
        Flow out = storage.write(clients);
        if (in == null || out == null) {
            return null;
        }
        Amount reading = read.over(in.rate());
        Amount writing = written.over(out.rate());
        Amount rate = read.plus(written).over(reading.plus(writing));
        return new Flow(rate.settled(), writing.atLeast(reading) ? out.limit() : in.limit());
    }

    /** The same load from other nodes. */
    public RoundTrip between(Clients otherReaders, Clients writers) {
        return new RoundTrip(id, role, target, read, otherReaders, written, writers);
    }
}
