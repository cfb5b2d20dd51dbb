package dev.stoker.rules.catalog;

import dev.stoker.rules.machine.InstanceType;
import dev.stoker.rules.storage.Delivery;
import dev.stoker.rules.storage.Trait;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;

/** Finds the smallest legal change that makes a stated resource enough. */
final class Mender {

    /** A combination is worth naming beside a single change if it costs no more than this share of it. */
    private static final double MUCH_CHEAPER = 0.8;

    /** @param to absent when the attribute is removed */
    private record Edit(Attribute attribute, @Nullable String to) {}

    private record Mend(List<Edit> edits, boolean replaces, double cost) {}

    private static final Comparator<Mend> CHEAPEST = Comparator.comparingDouble(Mend::cost)
            .thenComparing(Mend::replaces)
            .thenComparingInt(mend -> mend.edits().size());

    private final Variant current;
    private final Stated stated;
    private final @Nullable InstanceType client;
    private final Predicate<Delivery> enough;

    Mender(Variant current, Stated stated, @Nullable InstanceType client, Predicate<Delivery> enough) {
        this.current = current;
        this.stated = stated;
        this.client = client;
        this.enough = enough;
    }

    @Nullable
    Change among(List<Variant> variants) {
        List<Mend> mends = variants.stream()
                .filter(this::mayBecome)
                .flatMap(variant ->
                        IntStream.range(0, 1 << variant.knobs().size()).mapToObj(free -> mend(variant, free)))
                .filter(Objects::nonNull)
                .toList();
        if (mends.isEmpty() || mends.stream().anyMatch(mend -> mend.edits().isEmpty())) {
            return null;
        }
        Mend cheapest = mends.stream().min(CHEAPEST).orElseThrow();
        Mend chosen = mends.stream()
                .filter(mend -> mend.edits().size() == 1)
                .min(Comparator.comparing(Mend::replaces).thenComparing(CHEAPEST))
                .orElse(cheapest);
        // What drops an attribute is billed by use instead, so its cost cannot be compared here.
        boolean nameBoth = cheapest.cost() < MUCH_CHEAPER * chosen.cost()
                && cheapest.edits().stream().allMatch(edit -> edit.to() != null)
                && cheapest.replaces() == chosen.replaces();
        String advice = advice(chosen) + (nameBoth ? " (or, for less, " + advice(cheapest) + ")" : "");
        return new Change(attributes(chosen), advice, chosen.replaces());
    }

    private boolean mayBecome(Variant variant) {
        return variant.kind() == current.kind()
                && variant.unknown() == null
                && (variant.neverQuoted() == null || variant.neverQuoted().equals(current.neverQuoted()))
                && (current.traits().contains(Trait.UNREPLICATED)
                        || !variant.traits().contains(Trait.UNREPLICATED));
    }

    private @Nullable Mend mend(Variant variant, int free) {
        List<Edit> edits = switches(variant);
        double[] inputs = variant.inputs(stated, client);
        edits.forEach(edit -> Variant.put(inputs, edit.attribute(), edit.to()));
        double[] point = new Search(variant, enough, floors(variant, free), free).cheapest(inputs);
        if (point == null) {
            return null;
        }
        for (Knob knob : variant.knobs()) {
            double unchanged =
                    stated.has(knob.attribute()) ? stated.number(knob.attribute()) : knob.defaultValue(point);
            if (point[knob.slot()] != unchanged) {
                edits.add(new Edit(knob.attribute(), Attribute.text(point[knob.slot()])));
            }
        }
        if (edits.stream().anyMatch(this::shrinks)) {
            return null;
        }
        boolean replaces = edits.stream()
                .map(Edit::attribute)
                .anyMatch(attribute -> attribute.replaces() || current.freezes().contains(attribute));
        return new Mend(edits, replaces, variant.estimate(point));
    }

    /** What must change, besides its knobs, for the resource to be this variant. */
    private List<Edit> switches(Variant variant) {
        List<Edit> edits = new ArrayList<>();
        variant.conditions()
                .filter(condition -> !condition.wantsAnyValue())
                .filter(condition -> !condition.mayHold(stated)
                        || (variant.needs().contains(condition.attribute()) && !stated.has(condition.attribute())))
                .forEach(condition -> edits.add(new Edit(condition.attribute(), condition.first())));
        current.knobs().stream()
                .map(Knob::attribute)
                .filter(attribute -> stated.has(attribute) && !variant.turns(attribute))
                .map(attribute -> new Edit(attribute, null))
                .filter(edit -> !edits.contains(edit))
                .forEach(edits::add);
        return edits;
    }

    private double[] floors(Variant variant, int free) {
        double[] now = current.inputs(stated, client);
        return IntStream.range(0, variant.knobs().size())
                .mapToDouble(at -> {
                    Attribute attribute = variant.knobs().get(at).attribute();
                    return stated.has(attribute) || (free >> at & 1) == 1 ? now[attribute.slot()] : Double.NaN;
                })
                .toArray();
    }

    private boolean shrinks(Edit edit) {
        return edit.to() != null
                && edit.attribute().isNumber()
                && Double.parseDouble(edit.to()) < stated.number(edit.attribute());
    }

    private ObjectNode attributes(Mend mend) {
        ObjectNode attributes = JsonNodeFactory.instance.objectNode();
        for (Edit edit : mend.edits()) {
            String value = spelt(edit);
            Paths.set(
                    attributes,
                    stated.spelling(edit.attribute()),
                    value == null ? NullNode.getInstance() : edit.attribute().write(value));
        }
        return attributes;
    }

    private String advice(Mend mend) {
        Map<String, List<String>> byVerb = new LinkedHashMap<>();
        for (Edit edit : mend.edits()) {
            String value = spelt(edit);
            String verb = edit.attribute().isNumber() && stated.has(edit.attribute()) ? "raise" : "set";
            byVerb.computeIfAbsent(value == null ? "remove" : verb, unused -> new ArrayList<>())
                    .add(stated.spelling(edit.attribute()) + (value == null ? "" : " to " + value));
        }
        return byVerb.entrySet().stream()
                .map(group -> group.getKey() + " " + String.join(" and ", group.getValue()))
                .collect(Collectors.joining(", and "));
    }

    /** The new value in the units of the argument that the resource uses. */
    private @Nullable String spelt(Edit edit) {
        Double units = edit.attribute().spellings().get(stated.spelling(edit.attribute()));
        return edit.to() == null || units == null ? edit.to() : Attribute.text(Double.parseDouble(edit.to()) * units);
    }
}
