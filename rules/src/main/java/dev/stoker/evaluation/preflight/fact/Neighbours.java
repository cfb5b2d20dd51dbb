package dev.stoker.evaluation.preflight.fact;

import dev.stoker.rules.storage.Role;
import dev.stoker.storage.model.Storage;
import dev.stoker.storage.pool.StorageShares;
import java.util.Map;

/**
 * The other workloads on each storage.
 *
 * @param shares by the storage's name
 */
public record Neighbours(String member, Map<String, StorageShares> shares) {

    public static final Neighbours NONE = new Neighbours("", Map.of());

    /** A storage with the rates that they leave to a role, on average. */
    public Storage leave(Role role, Storage storage) {
        StorageShares share = shares.get(storage.name());
        return share == null ? storage : share.forRole(member, role, storage, share.leftTo(member, storage));
    }

    /** A storage less the private volumes that are theirs. */
    public SubmittedStorage without(SubmittedStorage submitted) {
        StorageShares share = shares.get(submitted.storage().name());
        return share == null ? submitted : submitted.as(share.reachedBy(member, submitted.storage()));
    }
}
