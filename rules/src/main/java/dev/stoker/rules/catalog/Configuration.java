package dev.stoker.rules.catalog;

import dev.stoker.rules.storage.Delivery;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A product with all of its numbers chosen, for some nodes and some usage. */
public final class Configuration {

    private final Variant variant;
    private final double[] inputs;

    Configuration(Variant variant, double[] inputs) {
        this.variant = variant;
        this.inputs = inputs;
    }

    public String offeringId() {
        return variant.offering().id();
    }

    public String offeringName() {
        return variant.offering().name();
    }

    public String resource() {
        return variant.resource().type();
    }

    /** What to give the Terraform resource, with blocks as objects. */
    public ObjectNode attributes() {
        ObjectNode attributes = JsonNodeFactory.instance.objectNode();
        variant.conditions().forEach(condition -> {
            String value = condition.first();
            // A number or a flag at its default is left out, since some providers refuse it where it has no meaning.
            boolean implied = condition.attribute().type() != Attribute.Type.TEXT
                    && Objects.equals(value, condition.attribute().otherwise());
            if (value != null && !implied) {
                Paths.set(
                        attributes,
                        condition.attribute().path(),
                        condition.attribute().write(value));
            }
        });
        for (Knob knob : variant.knobs()) {
            Paths.set(attributes, knob.attribute().path(), knob.attribute().write(Attribute.text(inputs[knob.slot()])));
        }
        return attributes;
    }

    public Delivery figures() {
        return variant.figures(inputs);
    }

    /** The monthly cost, near enough to rank by; infinite when a price or a quantity is missing. */
    public double estimate() {
        return variant.estimate(inputs);
    }

    /** The bill for so many of it. */
    public List<CostLine> lines(int count) {
        return variant.charges().stream()
                .map(charge -> charge.line(inputs, count))
                .filter(Objects::nonNull)
                .toList();
    }

    /** The default quotas that must be raised for it, then what else a buyer should know. */
    public List<String> notes() {
        return Stream.concat(
                        variant.exceededQuotas(inputs).stream().map(quota -> quota + " Have the quota raised first."),
                        variant.notes().stream())
                .toList();
    }

    /** Whether it has any number to choose. */
    public boolean isProvisioned() {
        return !variant.knobs().isEmpty();
    }

    /** What it would deliver with one of its numbers a step lower, for each that can be, the costliest first. */
    public List<Delivery> stepsDown() {
        return variant.knobs().stream()
                .filter(knob -> rung(knob) > 0)
                .sorted(Comparator.comparingDouble(knob -> variant.estimate(at(knob, 0))))
                .map(knob -> variant.figures(at(knob, rung(knob) - 1)))
                .toList();
    }

    private long rung(Knob knob) {
        return knob.ladder().rungFor(inputs[knob.slot()], inputs);
    }

    private double[] at(Knob knob, long rung) {
        double[] changed = inputs.clone();
        changed[knob.slot()] = knob.ladder().value(rung, inputs);
        return changed;
    }
}
