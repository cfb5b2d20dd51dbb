package dev.stoker.rules.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A position in the document being bound. Its path is written only when there is a fault. */
final class Place {

    private final @Nullable Place parent;
    private final Object step;
    private final List<Fault> faults;

    private Place(@Nullable Place parent, Object step, List<Fault> faults) {
        this.parent = parent;
        this.step = step;
        this.faults = faults;
    }

    static Place root(String path) {
        return new Place(null, path, new ArrayList<>());
    }

    Place field(String name) {
        return name.isEmpty() ? this : new Place(this, name, faults);
    }

    Place item(int index) {
        return new Place(this, index, faults);
    }

    /** Notes a fault here. The result is the absent value, for a reader to return. */
    @Nullable
    Object refuse(String message) {
        if (faults.size() < Binder.MAX_FAULTS) {
            faults.add(new Fault(path(), message));
        } else if (!full()) {
            faults.add(new Fault("", "Only the first " + Binder.MAX_FAULTS + " faults are listed."));
        }
        return null;
    }

    boolean full() {
        return faults.size() > Binder.MAX_FAULTS;
    }

    boolean isRoot() {
        return parent == null;
    }

    List<Fault> faults() {
        return List.copyOf(faults);
    }

    private String path() {
        if (parent == null) {
            return step.toString();
        }
        String above = parent.path();
        if (step instanceof String name) {
            return (above.isEmpty() ? "" : above + ".") + Spelling.excerpt(name);
        }
        return above + "[" + step + "]";
    }
}
