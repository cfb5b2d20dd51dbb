package dev.stoker.rules.requirement;

import dev.stoker.rules.storage.Target;

/** A dataset requirement as it falls on the dataset's storage, after any cache. */
public record DatasetAsk(RequirementId id, Target target) {}
