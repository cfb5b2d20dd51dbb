package dev.stoker.rules.prediction;

import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.Storage;

/** The storage that holds a role in a scenario. */
public record Home(Scenario scenario, Role role, Storage storage) {}
