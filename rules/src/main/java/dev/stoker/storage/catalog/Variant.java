package dev.stoker.storage.catalog;

import dev.stoker.input.machine.InstanceType;
import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.quantity.Dimension;
import dev.stoker.rules.storage.ProviderId;
import dev.stoker.rules.storage.StorageKind;
import dev.stoker.storage.catalog.OfferingFile.OfferingEntry;
import dev.stoker.storage.model.Delivery;
import dev.stoker.storage.model.Limit;
import dev.stoker.storage.model.Trait;
import dev.stoker.text.Display;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An offering with one row taken from each of its choices, so that only its provisioned values are left to set.
 *
 * @param region where the prices in its offering's file hold
 * @param when what tells this offering from the resource's others
 * @param with what tells this variant from the offering's others
 * @param barred 1 for a client that cannot use it
 * @param needs attributes that must be stated
 * @param unknown why its rates are not known
 */
record Variant(
        ResourceType resource,
        OfferingEntry offering,
        String region,
        StorageKind kind,
        List<Condition> when,
        List<Condition> with,
        Formula barred,
        List<Attribute> needs,
        UpdateLimits updates,
        List<ProvisionedValue> provisionedValues,
        List<LimitFormula> figures,
        Set<Trait> traits,
        List<Quota> quotas,
        @Nullable Connections connections,
        List<Charge> charges,
        List<ListedCharge> listedCharges,
        List<String> notes,
        @Nullable String unknown,
        @Nullable String neverQuoted,
        Written written) {

    /** Its formulas as the file has them. */
    record Written(Map<String, String> legal, Map<String, String> limits, Map<String, String> where) {}

    record LimitFormula(Limit limit, Formula formula, Dimension dimension) {}

    record Connections(String over, int most, Formula perNode) {}

    record Quota(Formula of, double above, String unit) {

        String text() {
            return Display.number(above) + " " + unit;
        }

        /** A figure in the quota's unit, without the words that say what the quota is for. */
        String figure(double value) {
            int scope = unit.indexOf(" for ");
            return Display.number(value) + " " + (scope < 0 ? unit : unit.substring(0, scope));
        }
    }

    /** Its provider's id. */
    String provider() {
        return resource.provider().id();
    }

    Stream<Condition> conditions() {
        return Stream.concat(when.stream(), with.stream());
    }

    /** An offering may allow several values of an attribute, of which this variant's row has one. */
    boolean isFor(String path, String value) {
        List<Condition> stated = conditions()
                .filter(condition -> condition.attribute().path().equals(path))
                .toList();
        return !stated.isEmpty()
                && stated.stream()
                        .allMatch(condition -> condition.allows(
                                Objects.requireNonNullElse(condition.attribute().read(value), value)));
    }

    /** Whether the two differ in nothing but their range of sizes. */
    boolean isOtherRangeOf(Variant other) {
        return !equals(other) && offering.id().equals(other.offering.id()) && with.equals(other.with);
    }

    boolean isSoldBy(ProviderId provider) {
        return resource.provider().equals(provider) && neverQuoted == null;
    }

    boolean provisions(Attribute attribute) {
        return provisionedValues.stream()
                .anyMatch(provisioned -> provisioned.attribute().equals(attribute));
    }

    /** The inputs for what was stated, with the provider's defaults. */
    double[] inputs(StatedAttributes stated, @Nullable InstanceType client) {
        double[] inputs = FormulaInput.inputs(resource.attributes().size(), client, Usage.NONE);
        for (Attribute attribute : resource.attributes().values()) {
            if (attribute.isNumber()) {
                inputs[attribute.slot()] = stated.number(attribute);
            }
        }
        for (ProvisionedValue provisioned : provisionedValues) {
            if (Double.isNaN(inputs[provisioned.slot()]) && stated.doubt(provisioned.attribute()) == null) {
                inputs[provisioned.slot()] = provisioned.defaultValue(inputs);
            }
        }
        return inputs;
    }

    /** The inputs for a new order, with no provisioned value set yet. */
    double[] inputs(@Nullable InstanceType client, Usage usage) {
        double[] inputs = FormulaInput.inputs(resource.attributes().size(), client, usage);
        for (Attribute attribute : resource.attributes().values()) {
            put(inputs, attribute, attribute.otherwise());
        }
        conditions().forEach(condition -> put(inputs, condition.attribute(), condition.first()));
        return inputs;
    }

    /** The inputs with every provisioned value at its highest. */
    double[] highest(double[] inputs) {
        double[] point = inputs.clone();
        provisionedValues.forEach(provisioned -> point[provisioned.slot()] = provisioned.top(point));
        return point;
    }

    static void put(double[] inputs, Attribute attribute, @Nullable String value) {
        if (attribute.isNumber()) {
            inputs[attribute.slot()] = value == null ? Double.NaN : Double.parseDouble(value);
        }
    }

    /** What it can do, without the words on what is amiss. */
    Delivery figures(double[] inputs) {
        Map<Limit, Amount> limits = new EnumMap<>(Limit.class);
        for (LimitFormula figure : figures) {
            double value = figure.formula().of(inputs);
            if (value > 0 && Double.isFinite(value)) {
                limits.put(figure.limit(), Amount.of(value, figure.dimension()));
            }
        }
        return new Delivery(kind, limits, traits, List.of(), List.of(), List.of());
    }

    List<String> refusals(double[] inputs) {
        return Stream.concat(
                        provisionedValues.stream().map(provisioned -> provisioned.refusal(offering.name(), inputs)),
                        Stream.of(isBarred(inputs) ? "This instance type cannot use " + offering.name() + "." : null))
                .filter(Objects::nonNull)
                .toList();
    }

    boolean isBarred(double[] inputs) {
        return barred.of(inputs) > 0;
    }

    List<String> exceededQuotas(double[] inputs) {
        return quotas.stream()
                .filter(quota -> quota.of().of(inputs) > quota.above())
                .map(quota -> offering.name() + " has a default quota of " + quota.text() + ", and this needs it to be "
                        + quota.figure(quota.of().of(inputs)) + ".")
                .toList();
    }

    /** The monthly cost, near enough to rank by; infinite when a price is missing. */
    double estimate(double[] inputs) {
        double sum = 0;
        for (Charge charge : charges) {
            sum += charge.estimate(inputs);
        }
        return sum;
    }

    /** The same variant of a {@linkplain ResourceType#renamed renamed} resource. Formulas go by slot, so they still hold. */
    Variant of(ResourceType renamed) {
        UnaryOperator<Attribute> rename = attribute -> renamed.attribute(attribute.path());
        UnaryOperator<Condition> condition = each -> new Condition(rename.apply(each.attribute()), each.values());
        return new Variant(
                renamed,
                offering,
                region,
                kind,
                when.stream().map(condition).toList(),
                with.stream().map(condition).toList(),
                barred,
                needs.stream().map(rename).toList(),
                updates.renamed(rename),
                provisionedValues.stream()
                        .map(each ->
                                new ProvisionedValue(rename.apply(each.attribute()), each.legal(), each.otherwise()))
                        .toList(),
                figures,
                traits,
                quotas,
                connections,
                charges,
                listedCharges,
                notes,
                unknown,
                neverQuoted,
                written);
    }

    Variant repriced(Function<Charge, @Nullable Price> prices) {
        List<Charge> priced = charges.stream()
                .map(charge -> new Charge(charge.name(), charge.quantity(), charge.unit(), prices.apply(charge)))
                .toList();
        return sold(priced, neverQuoted);
    }

    Variant withheld(String why) {
        return sold(charges, why);
    }

    private Variant sold(List<Charge> priced, @Nullable String whyNeverQuoted) {
        return new Variant(
                resource,
                offering,
                region,
                kind,
                when,
                with,
                barred,
                needs,
                updates,
                provisionedValues,
                figures,
                traits,
                quotas,
                connections,
                priced,
                listedCharges,
                notes,
                unknown,
                whyNeverQuoted,
                written);
    }
}
