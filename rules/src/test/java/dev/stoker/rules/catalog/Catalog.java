package dev.stoker.rules.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.stoker.rules.input.Documents;
import dev.stoker.rules.machine.InstanceType;
import dev.stoker.rules.machine.Machines;
import dev.stoker.rules.policy.Policy;
import dev.stoker.rules.storage.Delivery;
import dev.stoker.rules.storage.Limit;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The shipped catalog, and short ways to question it. */
final class Catalog {

    static final Offerings SHIPPED = Offerings.load(Policy.NONE);
    static final String FSX = "aws_fsx_lustre_file_system";
    static final double GIB = 0x1p30;

    private Catalog() {}

    static JsonNode attributes(String yaml) {
        return Documents.read(("{" + yaml + "}").getBytes(UTF_8));
    }

    static Delivery deliver(String resource, String yaml, String... unknown) {
        return SHIPPED.deliver(resource, attributes(yaml), Set.of(unknown), null);
    }

    /** A copy of a resource's attributes with a change made. */
    static JsonNode changed(JsonNode attributes, Change change) {
        ObjectNode copy = (ObjectNode) attributes.deepCopy();
        Paths.leaves(change.attributes()).forEach((path, value) -> Paths.set(copy, path, value));
        return copy;
    }

    static InstanceType node(String name) {
        return Objects.requireNonNull(Machines.shipped().instanceType(name));
    }

    static String persistent(int capacity, int tier) {
        return "deployment_type: PERSISTENT_2, storage_capacity: " + capacity + ", per_unit_storage_throughput: "
                + tier;
    }

    static Predicate<Delivery> atLeast(Limit limit, double value) {
        return delivery ->
                delivery.limit(limit) != null && delivery.limit(limit).value() >= value * (1 - 1e-9);
    }

    static void assertLimit(Delivery delivery, Limit limit, double expected) {
        assertThat(delivery.limit(limit)).as("%s of %s", limit, delivery).isNotNull();
        assertThat(delivery.limit(limit).value()).as("%s", limit).isCloseTo(expected, withinPercentage(0.01));
    }
}
