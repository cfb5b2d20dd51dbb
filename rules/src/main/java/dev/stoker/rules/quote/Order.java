package dev.stoker.rules.quote;

import dev.stoker.rules.machine.InstanceType;
import dev.stoker.rules.storage.Delivery;
import dev.stoker.rules.storage.Gauge;
import dev.stoker.rules.storage.Reading;
import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.Storage;
import dev.stoker.rules.storage.StorageKind;
import dev.stoker.rules.storage.Tier;
import dev.stoker.rules.storage.Trait;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One storage that is wanted.
 *
 * @param gauge measures a storage against the loads in {@code asks}
 * @param client the nodes that use it, if their type is known
 */
record Order(
        List<Role> roles,
        StorageKind kind,
        Tier tier,
        Asks asks,
        Gauge gauge,
        Set<Trait> avoided,
        @Nullable InstanceType client) {

    String name() {
        return roles.get(0).id().toLowerCase(Locale.ROOT);
    }

    List<Reading> measure(Delivery delivery, int count) {
        return gauge.measure(new Storage("", delivery, count, null));
    }
}
