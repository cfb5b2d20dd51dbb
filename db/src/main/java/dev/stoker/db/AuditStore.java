package dev.stoker.db;

import dev.stoker.db.signing.SigningKey;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The audit store: each tenant's records in one append-only hash chain in PostgreSQL. It is safe for concurrent use,
 * and any number of replicas may share one database. Whatever needs the database throws {@link StoreUnavailable}
 * within five seconds when it is down or hung, and works again once it is back.
 */
public final class AuditStore implements AutoCloseable {
    private final ConnectionPool pool;
    private final Records records;
    private final Appender appender;
    private final WriteProbe probe;
    private final @Nullable Signer signer;

    private AuditStore(ConnectionPool pool, @Nullable Signer signer) {
        this.pool = pool;
        this.records = new Records(pool);
        this.appender = new Appender(pool, records, signer);
        this.probe = new WriteProbe(pool);
        this.signer = signer;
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
        return open(service, owner, null);
    }

    /** @param signer signs the head at each commit; null to sign nothing */
    public static AuditStore open(Database service, Database owner, @Nullable Signer signer) {
        Schema.migrate(service, owner);
        var pool = new ConnectionPool(service);
        try {
            if (signer != null) {
                signer.start(pool);
            }
            return new AuditStore(pool, signer);
        } catch (RuntimeException e) {
            pool.close();
            throw e;
        }
    }

    /** Connects to a store that exists and changes nothing in its schema, as a backup before an upgrade must not. */
    public static AuditStore openWithoutMigrating(Database database) {
        Database readable = database.allowingStandby();
        Schema.requireExisting(readable);
        return new AuditStore(new ConnectionPool(readable), null);
    }

    /**
     * Stores a draft as its workload's next version, unless it repeats a record, and returns once that is committed.
     * After {@link StoreUnavailable} the record may exist or not; sending the draft again is then a repeat or a first.
     *
     * @throws IllegalArgumentException if the answer's record fields are not those of the draft and its stamp
     */
    public Appended append(Draft draft) {
        return append(draft, null);
    }

    /**
     * As {@link #append(Draft)}, but a request whose key has been answered gets that answer and stores nothing.
     *
     * @throws KeyReused if the key was first used for another request
     */
    public Appended append(Draft draft, @Nullable KeyedRequest keyed) {
        return appender.append(draft, keyed);
    }

    public Records records() {
        return records;
    }

    public Trail trail() {
        return new Trail(pool, signingKey().map(SigningKey::publicKeys).orElse(List.of()));
    }

    public Optional<SigningKey> signingKey() {
        return Optional.ofNullable(signer).map(Signer::key);
    }

    public RuleSets ruleSets() {
        return new RuleSets(pool);
    }

    public Backups backups() {
        return new Backups(pool);
    }

    /** Whether the database would take a record now, for a readiness probe. */
    public boolean isWritable() {
        return probe.succeeds();
    }

    @Override
    public void close() {
        appender.close();
        pool.close();
    }
}
