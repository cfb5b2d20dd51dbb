package dev.stoker.db;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Queues each tenant's drafts, so that those which arrive during one commit share the next. */
final class Appender implements AutoCloseable {
    private static final int LARGEST_BATCH = 64;

    private final ConnectionPool pool;
    private final Records records;
    private final @Nullable Signer signer;

    /** A tenant has an entry for exactly as long as it has a writer. Guarded by itself. */
    private final Map<String, Queue<Waiting>> queues = new HashMap<>();

    private final ExecutorService writers = Executors.newCachedThreadPool(task -> {
        var thread = new Thread(task, "stoker-writer");
        thread.setDaemon(true);
        return thread;
    });

    private record Waiting(Batch.Request request, CompletableFuture<Batch.Outcome> outcome) {}

    Appender(ConnectionPool pool, Records records, @Nullable Signer signer) {
        this.pool = pool;
        this.records = records;
        this.signer = signer;
    }

    Appended append(Draft draft, @Nullable KeyedRequest keyed) {
        var waiting = new Waiting(Batch.Request.of(draft, keyed), new CompletableFuture<>());
        enqueue(draft.tenant(), waiting);
        Batch.Outcome outcome = await(waiting.outcome());
        if (outcome instanceof Batch.Refused refused) {
            throw refused.reason();
        }
        if (outcome instanceof Batch.Repeated repeated) {
            return new Appended(records.bySequence(draft.tenant(), repeated.sequence()), false, false);
        }
        if (outcome instanceof Batch.Retried retried) {
            KeyUse first = retried.first();
            return new Appended(records.bySequence(draft.tenant(), first.sequence()), first.created(), true);
        }
        return new Appended(((Batch.Created) outcome).record(), true, false);
    }

    private void enqueue(String tenant, Waiting waiting) {
        synchronized (queues) {
            if (!queues.containsKey(tenant)) {
                writers.execute(() -> drain(tenant));
            }
            queues.computeIfAbsent(tenant, unused -> new ArrayDeque<>()).add(waiting);
        }
    }

    private static Batch.Outcome await(CompletableFuture<Batch.Outcome> outcome) {
        try {
            return outcome.get(ConnectionPool.DEADLINE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            throw new StoreUnavailable("no commit within " + ConnectionPool.DEADLINE.toSeconds() + " s", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new StoreUnavailable("interrupted while waiting for a commit", e);
        } catch (ExecutionException e) {
            throw new IllegalStateException("The writer failed.", e);
        } finally {
            // A draft that nobody waits for any more is dropped, unless it is already being written.
            outcome.cancel(false);
        }
    }

    private void drain(String tenant) {
        for (List<Waiting> batch = take(tenant); !batch.isEmpty(); batch = take(tenant)) {
            try {
                write(tenant, batch);
            } catch (Error e) {
                // Such as running out of memory. The tenant must not be left with a queue and no writer.
                batch.forEach(waiting -> waiting.outcome().completeExceptionally(e));
            }
        }
    }

    private List<Waiting> take(String tenant) {
        synchronized (queues) {
            Queue<Waiting> queue = requireNonNull(queues.get(tenant));
            List<Waiting> batch = new ArrayList<>();
            while (batch.size() < LARGEST_BATCH && !queue.isEmpty()) {
                Waiting waiting = queue.remove();
                if (!waiting.outcome().isCancelled()) {
                    batch.add(waiting);
                }
            }
            if (batch.isEmpty()) {
                queues.remove(tenant);
            }
            return batch;
        }
    }

    private void write(String tenant, List<Waiting> batch) {
        try {
            List<Batch.Request> requests = batch.stream().map(Waiting::request).toList();
            List<Batch.Outcome> outcomes =
                    pool.transaction(connection -> Batch.write(connection, tenant, requests, signer));
            for (int i = 0; i < batch.size(); i++) {
                if (signer != null && outcomes.get(i) instanceof Batch.Created created) {
                    signer.committed(tenant, created.record().summary().sequence());
                }
                batch.get(i).outcome().complete(outcomes.get(i));
            }
        } catch (RuntimeException e) {
            if (e instanceof StoreUnavailable || batch.size() == 1) {
                batch.forEach(waiting -> waiting.outcome().complete(new Batch.Refused(e)));
            } else {
                // The database refused one of them and does not say which.
                batch.forEach(waiting -> write(tenant, List.of(waiting)));
            }
        }
    }

    @Override
    public void close() {
        writers.shutdown();
    }
}
