package dev.stoker.db;

/**
 * The audit store: each tenant's records in one append-only hash chain in PostgreSQL. It is safe for concurrent use,
 * and any number of replicas may share one database. Whatever needs the database throws {@link StoreUnavailable}
 * within five seconds when it is down or hung, and works again once it is back.
 */
public final class AuditStore implements AutoCloseable {
    private final Pool pool;
    private final Records records;
    private final Appender appender;

    private AuditStore(Pool pool) {
        this.pool = pool;
        this.records = new Records(pool);
        this.appender = new Appender(pool, records);
    }

    /**
     * Brings the schema up to date and connects, all as one role.
     *
     * @throws UnusableDatabase if the server cannot be reached, is too old or refuses the migration
     */
    public static AuditStore open(Database database) {
        return open(database, database);
    }

    /** Migrates as {@code owner}, lets the role of {@code service} read and insert, and then connects as that alone. */
    public static AuditStore open(Database service, Database owner) {
        Schema.migrate(service, owner);
        return new AuditStore(new Pool(service));
    }

    /** Connects to a store that exists and changes nothing in its schema, as a backup before an upgrade must not. */
    public static AuditStore openWithoutMigrating(Database database) {
        Schema.requireExisting(database);
        return new AuditStore(new Pool(database));
    }

    /**
     * Stores a draft as its workload's next version, unless it repeats a record, and returns once that is committed.
     * After {@link StoreUnavailable} the record may exist or not; sending the draft again is then a repeat or a first.
     *
     * @throws IllegalArgumentException if the answer's record fields are not those of the draft and its stamp
     */
    public Appended append(Draft draft) {
        return appender.append(draft);
    }

    public Records records() {
        return records;
    }

    public Trail trail() {
        return new Trail(pool);
    }

    public RuleSets ruleSets() {
        return new RuleSets(pool);
    }

    public Backups backups() {
        return new Backups(pool);
    }

    /** Whether the database answers now, for a readiness probe. */
    public boolean isReachable() {
        try {
            return !pool.query("SELECT 1", row -> row.getInt(1)).isEmpty();
        } catch (StoreUnavailable e) {
            return false;
        }
    }

    @Override
    public void close() {
        appender.close();
        pool.close();
    }
}
