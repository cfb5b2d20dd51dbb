package dev.stoker.rules.input;

import java.util.List;
import java.util.stream.Collectors;

/** Input that is refused, with every fault that was found in it. */
public final class InvalidInput extends RuntimeException {

    private static final long serialVersionUID = 1L;

    private final transient List<Fault> faults;

    public InvalidInput(List<Fault> faults) {
        super(faults.stream().map(InvalidInput::sentence).collect(Collectors.joining(" ")), null, false, false);
        this.faults = List.copyOf(faults);
    }

    public InvalidInput(String field, String message) {
        this(List.of(new Fault(field, message)));
    }

    public List<Fault> faults() {
        return faults;
    }

    private static String sentence(Fault fault) {
        return fault.field().isEmpty() ? fault.message() : fault.field() + ": " + fault.message();
    }
}
