package dev.stoker.api.runtask;

import dev.stoker.api.access.RouteScopes;
import dev.stoker.api.http.RawBody;
import dev.stoker.api.http.Refusal;
import dev.stoker.api.http.Takes;
import dev.stoker.api.preflight.TakesPlanQuery;
import dev.stoker.input.document.InvalidInput;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class RunTaskRoute {

    private static final String SIGNATURE = "X-TFC-Task-Signature";

    private final RunTaskSignatures signatures;
    private final AllowedHosts hosts;
    private final RunTasks tasks;

    RunTaskRoute(RunTaskSignatures signatures, AllowedHosts hosts, RunTasks tasks) {
        this.signatures = signatures;
        this.hosts = hosts;
        this.tasks = tasks;
    }

    /**
     * Takes a run task from HCP Terraform.
     *
     * <p>Answers at once, then fetches the run's plan, judges it, and reports to the task's callback. It takes no API
     * key: the signature tells the tenant. It is 404 until `STOKER_RUN_TASK_KEYS` is set.
     *
     * @param signature The HMAC-SHA512 of the body, in lower-case hex.
     */
    @PostMapping(RouteScopes.RUN_TASK)
    @Takes(value = Object.class, description = "The request as HCP Terraform sends it.")
    @TakesPlanQuery
    @ApiResponse(responseCode = "200", description = "The task is taken. Its result goes to the callback.")
    void takeRunTask(
            @RequestHeader(name = SIGNATURE, required = false) @Nullable String signature,
            @Parameter(hidden = true) @RequestParam MultiValueMap<String, String> query,
            RawBody body) {
        if (signatures.isEmpty()) {
            throw Refusal.notFound("The run task is off until STOKER_RUN_TASK_KEYS is set.");
        }
        byte[] signed = body.bytes();
        String tenant = signatures
                .tenantThatSigned(signed, Objects.requireNonNullElse(signature, ""))
                .orElseThrow(() -> new Refusal(
                        HttpStatus.UNAUTHORIZED,
                        SIGNATURE + " is missing or wrong. Give the task an HMAC key from STOKER_RUN_TASK_KEYS."));
        RunTask task = RunTask.of(signed);
        if (task.isVerification()) {
            tasks.verify(task, tenant, query);
        } else if (hosts.admit(task.callbackUrl()).isPresent()) {
            tasks.start(task, tenant, query);
        } else {
            throw new InvalidInput("task_result_callback_url", AllowedHosts.objection(task.callbackUrl()));
        }
    }
}
