package dev.stoker.db;

/** The advisory locks that order replicas. Each statement holds its lock until the transaction ends. */
final class Locks {
    /** The letters "Stok", to keep clear of other users of the same database. */
    private static final int STORE = 0x53746f6b;

    static final String MIGRATION = "SELECT pg_advisory_xact_lock(" + STORE + ", 1)";

    /** Keeps out every writer. */
    static final String ALL_CHAINS = "SELECT pg_advisory_xact_lock(" + STORE + ", 2)";

    /** Takes the tenant's hash code. Two tenants with the same one merely take turns. */
    static final String ONE_CHAIN =
            "SELECT pg_advisory_xact_lock_shared(" + STORE + ", 2), pg_advisory_xact_lock(" + (STORE + 1) + ", ?)";

    private Locks() {}
}
