package dev.stoker.api.runtask;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.stoker.api.http.RawBody;
import dev.stoker.api.http.Refusal;
import dev.stoker.api.preflight.PlanQuery;
import dev.stoker.api.preflight.Preflights;
import dev.stoker.api.record.Recorded;
import dev.stoker.evaluation.runtime.HouseRuleFailure;
import dev.stoker.formats.markdown.PreflightReport;
import dev.stoker.formats.request.PlanFormat;
import dev.stoker.input.document.InputTooLarge;
import dev.stoker.input.document.InvalidInput;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Does the work of each task after its request has been answered. A task lives in this replica's memory alone. */
@Component
final class RunTasks implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(RunTasks.class);
    private static final int WORKERS = 2;
    private static final int MAX_WAITING = 100;
    private static final Duration SHUTDOWN_TIMEOUT = Duration.ofSeconds(20);

    /** Two updates in a row may be lost within HCP Terraform's ten minutes. */
    private static final Duration UPDATE_INTERVAL = Duration.ofMinutes(3);

    /** Leaves time to judge a plan within the hour that a task is given in all. */
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(45);

    private final Preflights preflights;
    private final HcpClient hcp;
    private final ProgressUpdates progress;
    private final ExecutorService workers = new ThreadPoolExecutor(
            WORKERS,
            WORKERS,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(MAX_WAITING),
            new CustomizableThreadFactory("run-task-"));

    /** HCP Terraform sends a request again when it misses the answer. No task lasts longer than an hour. */
    private final Cache<String, Boolean> started = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofHours(1))
            .maximumSize(100_000)
            .build();

    RunTasks(Preflights preflights, HcpClient hcp) {
        this.preflights = preflights;
        this.hcp = hcp;
        this.progress = new ProgressUpdates(hcp, UPDATE_INTERVAL);
    }

    void start(RunTask task, String tenant, Map<String, List<String>> query) {
        try {
            started.asMap().computeIfAbsent(tenant + ':' + task.resultId(), key -> {
                enqueue(task, tenant, query);
                return true;
            });
        } catch (RejectedExecutionException full) {
            throw Refusal.unavailable("Too many run tasks are waiting.");
        }
    }

    /** Refuses a query that no plan could be judged by, while someone is still looking at the task's settings. */
    void verify(RunTask task, String tenant, Map<String, List<String>> query) {
        preflights.requireWorkload(task.caller(tenant), PlanQuery.of(query, List.of()));
    }

    private void enqueue(RunTask task, String tenant, Map<String, List<String>> query) {
        long deadline = System.nanoTime() + LONGEST_WAIT.toNanos();
        Future<?> updates = progress.start(task);
        try {
            workers.execute(() -> run(
                    task,
                    tenant,
                    updates,
                    () -> System.nanoTime() - deadline > 0
                            ? TaskResult.failed("It waited too long behind other plans. Start the run again.")
                            : result(task, tenant, query)));
        } catch (RejectedExecutionException full) {
            updates.cancel(false);
            throw full;
        }
    }

    @Override
    public void close() {
        workers.shutdown();
        try {
            if (!workers.awaitTermination(SHUTDOWN_TIMEOUT.toSeconds(), TimeUnit.SECONDS)) {
                LOG.warn("Unfinished run tasks are dropped, and will time out");
                workers.shutdownNow();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } finally {
            progress.close();
        }
    }

    private void run(RunTask task, String tenant, Future<?> updates, Supplier<JsonNode> work) {
        MDC.put("tenant", tenant);
        MDC.put("taskResultId", task.resultId());
        try {
            JsonNode result = work.get();
            updates.cancel(false);
            hcp.report(task, result);
            LOG.info(
                    "A run task was reported as {}",
                    result.at("/data/attributes/status").asString());
        } catch (TaskFailure unreported) {
            LOG.warn("A run task will time out. {}", unreported.getMessage());
        } finally {
            updates.cancel(false);
            MDC.clear();
        }
    }

    /** Whatever goes wrong is reported as a failure, since a silent task would hold up its run for ten minutes. */
    private JsonNode result(RunTask task, String tenant, Map<String, List<String>> query) {
        if (task.planUrl().isEmpty()) {
            return TaskResult.failed("This stage has no plan. Attach the task at the post-plan stage.");
        }
        try {
            PlanQuery asked = PlanQuery.of(query, List.of());
            Recorded recorded = hcp.readPlan(
                    task,
                    plan -> preflights.judgePlan(
                            task.caller(tenant), PlanFormat.TERRAFORM, asked, RawBody.of(plan), false));
            return TaskResult.of(PreflightReport.of(recorded.json()), task.takesOutcomes());
        } catch (TaskFailure | InvalidInput | InputTooLarge | Refusal expected) {
            return TaskResult.failed(String.valueOf(expected.getMessage()));
        } catch (HouseRuleFailure failed) {
            LOG.error(failed.getMessage(), failed.getCause());
            return TaskResult.failed(String.valueOf(failed.getMessage()));
        } catch (RuntimeException failure) {
            LOG.error("A run task failed", failure);
            return TaskResult.failed("Stoker's log has the cause, under the taskResultId " + task.resultId() + '.');
        }
    }
}
