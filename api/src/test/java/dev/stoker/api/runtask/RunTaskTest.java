package dev.stoker.api.runtask;

import static dev.stoker.formats.terraform.TestPlan.LUSTRE;
import static dev.stoker.formats.terraform.TestPlan.lustre;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoker.api.access.RouteScopes;
import dev.stoker.api.runtask.MockHcp.Call;
import dev.stoker.api.runtask.MockHcp.Reply;
import dev.stoker.api.settings.BadSetting;
import dev.stoker.api.testing.Specs;
import dev.stoker.api.testing.TestService;
import dev.stoker.db.AuditStore;
import dev.stoker.db.RecordKind;
import dev.stoker.db.StoredRecord;
import dev.stoker.formats.terraform.TestPlan;
import dev.stoker.input.document.Documents;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class RunTaskTest {

    private static final String KEY = "the-default-tenants-key";
    private static final String OTHER_TENANTS_KEY = "another-tenants-own-key";
    private static final String PLAN = "/api/v2/plans/plan-1/json-output";
    private static final String DOWNLOAD = "/v1/object/short-lived";
    private static final String CALLBACK = "/api/v2/task-results/1/callback";
    private static final String BEARER = "Bearer " + MockHcp.TOKEN;

    private static MockHcp hcp;
    private static MockHcp bystander;
    private static TestService service;

    private final String workload = TestService.freshName();
    private final ObjectNode request = (ObjectNode) TestPlan.json(
            "{payload_version: 1, stage: 'post_plan', capabilities: {outcomes: true}, organization_name: 'acme',"
                    + " workspace_name: 'gpu', task_result_enforcement_level: 'mandatory', vcs_branch: null}");

    @BeforeAll
    static void start() throws IOException {
        hcp = new MockHcp();
        bystander = new MockHcp();
        service = TestService.start(Map.of(
                "stoker.run-task.keys",
                "default:" + KEY + ",other:" + OTHER_TENANTS_KEY,
                "stoker.run-task.hosts",
                hcp.url()));
    }

    @AfterAll
    static void stop() {
        service.close();
        hcp.close();
        bystander.close();
    }

    @BeforeEach
    void prepareARun() {
        service.unchecked()
                .body(Specs.training(workload, 8))
                .post("/v1/recommendations")
                .then()
                .statusCode(201);
        request.put("access_token", MockHcp.TOKEN)
                .put("task_result_id", "taskrs-" + UUID.randomUUID())
                .put("task_result_callback_url", hcp.url() + CALLBACK)
                .put("plan_json_api_url", hcp.url() + PLAN);
        hcp.reset();
        hcp.reply(PLAN, Reply.redirect(hcp.url() + DOWNLOAD));
        hcp.reply(CALLBACK, Reply.status(200));
        plan(new TestPlan().resource(LUSTRE + ".fs", lustre(48000)));
    }

    @AfterEach
    void noOtherHostWasCalled() {
        assertThat(bystander.calls()).isEmpty();
    }

    private static void plan(TestPlan plan) {
        hcp.reply(DOWNLOAD, Reply.body(plan.text()));
    }

    private static String signature(String body, String key) throws GeneralSecurityException {
        Mac mac = Mac.getInstance("HmacSHA512");
        mac.init(new SecretKeySpec(key.getBytes(UTF_8), "HmacSHA512"));
        return HexFormat.of().formatHex(mac.doFinal(body.getBytes(UTF_8)));
    }

    private static int post(TestService to, String query, String body, String signature) {
        return to.given()
                .contentType("application/json")
                .header("X-TFC-Task-Signature", signature)
                .body(body)
                .post(RouteScopes.RUN_TASK + query)
                .statusCode();
    }

    private int send(String query, String key) throws GeneralSecurityException {
        return post(service, query, request.toString(), signature(request.toString(), key));
    }

    private int send() throws GeneralSecurityException {
        return send("?workloadName=" + workload, KEY);
    }

    private JsonNode run() throws Exception {
        assertThat(send()).isEqualTo(200);
        return hcp.nextResult();
    }

    private static void assertResult(JsonNode result, String status, String words) {
        assertThat(result.at("/attributes/message").asString()).contains(words);
        assertThat(result.at("/attributes/status").asString()).isEqualTo(status);
    }

    /** Shows that what was sent before started nothing: the calls of one more task are the only ones. */
    private void assertNothingWasStarted() throws Exception {
        request.put("access_token", MockHcp.TOKEN)
                .put("task_result_id", "taskrs-" + UUID.randomUUID())
                .put("task_result_callback_url", hcp.url() + CALLBACK);
        run();
        assertThat(hcp.calls()).hasSize(3);
    }

    @Test
    void aSoundPlanPassesAndTheTokenDoesNotCrossTheRedirect() throws Exception {
        JsonNode result = run();

        assertResult(result, "passed", "Verdict: pass");
        assertThat(hcp.calls())
                .containsExactly(
                        new Call("GET", PLAN, BEARER),
                        new Call("GET", DOWNLOAD, null),
                        new Call("PATCH", CALLBACK, BEARER));
        String id = result.at("/attributes/message").asString().replaceAll(".*pre-flight (\\S+)\\).*", "$1");
        StoredRecord stored = service.bean(AuditStore.class)
                .records()
                .byId("default", RecordKind.PREFLIGHT, id)
                .orElseThrow();
        assertThat(stored.summary().caller()).isEqualTo("hcp-terraform:acme/gpu");
        assertThat(Documents.read(stored.answer()).at("/against/version").asInt())
                .isEqualTo(1);
        assertThat(new String(stored.input(), UTF_8) + new String(stored.answer(), UTF_8))
                .doesNotContain(MockHcp.TOKEN);
    }

    @Test
    void anUndersizedPlanFailsWithItsWorstOutcomeFirst() throws Exception {
        plan(new TestPlan().resource(LUSTRE + ".fs", lustre(1200)));
        JsonNode result = run();

        assertResult(result, "failed", "Verdict: fail");
        JsonNode worst = result.at("/relationships/outcomes/data/0/attributes");
        assertThat(worst.at("/tags/Status/0/level").asString()).isEqualTo("error");
        assertThat(worst.path("body").asString()).contains("**Fix:**", "storage_capacity to ");
    }

    @Test
    void cannotTellIsFailedAndOutcomesGoOnlyWhereTheyAreTaken() throws Exception {
        plan(new TestPlan());
        request.remove("capabilities");
        JsonNode result = run();

        assertResult(result, "failed", "Verdict: unknown");
        assertThat(result.has("relationships")).isFalse();
    }

    @Test
    void theSignatureIsCheckedBeforeAnythingElse() throws Exception {
        String body = request.toString();
        String query = "?workloadName=" + workload;

        assertThat(List.of(
                        post(service, query, body, ""),
                        post(service, query, body, signature(body, "not-a-configured-key")),
                        post(service, query, body + " ", signature(body, KEY)),
                        post(service, "?misspelt=1", "not JSON", "00"),
                        service.given()
                                .body(body)
                                .post(RouteScopes.RUN_TASK + query)
                                .statusCode()))
                .containsOnly(401);
        assertNothingWasStarted();
    }

    @Test
    void theVerificationRequestIsAnsweredAndNothingMore() throws Exception {
        request.put("access_token", "test-token")
                .put("task_result_enforcement_level", "test")
                .put("task_result_callback_url", bystander.url());

        assertThat(send()).isEqualTo(200);
        assertThat(send("?workload=" + workload, KEY)).isEqualTo(400);
        assertThat(send("?workloadName=misspelt", KEY)).isEqualTo(404);
        assertThat(send("?workloadName=" + workload, "not-a-configured-key")).isEqualTo(401);
        assertNothingWasStarted();
    }

    @Test
    void aDeletionFailsUntilTheQueryAllowsIt() throws Exception {
        plan(new TestPlan()
                .resource(LUSTRE + ".fs", lustre(48000))
                .resource(LUSTRE + ".old", lustre(48000))
                .actions("delete"));
        assertResult(run(), "failed", "The plan destroys " + LUSTRE + ".old");

        request.put("task_result_id", "taskrs-" + UUID.randomUUID());
        assertThat(send("?workloadName=" + workload + "&allowDestroy=" + LUSTRE + ".old", KEY))
                .isEqualTo(200);
        assertResult(hcp.nextResult(), "passed", "plan-destroys");
    }

    @Test
    void aSlowTaskKeepsSayingThatItIsRunningThoughAnUpdateIsLost() throws Exception {
        try (var slow = new MockHcp();
                var updates = new ProgressUpdates(
                        new HcpClient(new AllowedHosts(new RunTaskSettings(List.of(), List.of(slow.url())))),
                        Duration.ofMillis(10))) {
            slow.reply(CALLBACK, Reply.status(503), Reply.status(200));
            Future<?> sending =
                    updates.start(new RunTask("taskrs-1", MockHcp.TOKEN, slow.url() + CALLBACK, "", true, ""));

            assertResult(slow.nextResult(), "running", "not finished");
            assertResult(slow.nextResult(), "running", "not finished");
            assertThat(sending.cancel(false)).isTrue();
        }
    }

    @Test
    void theKeyNamesTheTenant() throws Exception {
        assertThat(send("?workloadName=" + workload, OTHER_TENANTS_KEY)).isEqualTo(200);

        assertResult(hcp.nextResult(), "failed", "There is no workload named");
    }

    @Test
    void aRepeatedRequestIsOneTask() throws Exception {
        run();
        hcp.calls().clear();

        assertThat(send()).isEqualTo(200);
        assertNothingWasStarted();
    }

    @Test
    void aCallbackToAnotherHostIsRefused() throws Exception {
        String mock = hcp.url().substring("http://".length());
        for (String address : List.of(bystander.url(), bystander.url().replace("//", "//" + mock + "@"), "")) {
            request.put("task_result_callback_url", address + CALLBACK);
            assertThat(send()).isEqualTo(400);
        }
        assertNothingWasStarted();
    }

    @Test
    void aPlanOnAnotherHostIsNotFetched() throws Exception {
        request.put("plan_json_api_url", bystander.url() + PLAN);

        assertResult(run(), "failed", bystander.url() + " is not in STOKER_RUN_TASK_HOSTS");
    }

    @Test
    void aRedirectToAnotherHostIsNotFollowedOrQuoted() throws Exception {
        hcp.reply(PLAN, Reply.redirect(bystander.url() + DOWNLOAD));
        JsonNode result = run();

        assertResult(result, "failed", "is not in STOKER_RUN_TASK_HOSTS");
        assertThat(result.toString()).doesNotContain(DOWNLOAD);
    }

    @Test
    void aCircleOfRedirectsEnds() throws Exception {
        hcp.reply(DOWNLOAD, Reply.redirect(DOWNLOAD));

        assertResult(run(), "failed", "status 307");
    }

    @Test
    void anUnfinishedPlanAndABusyCallbackAreTriedAgain() throws Exception {
        hcp.reply(PLAN, Reply.status(204), Reply.redirect(DOWNLOAD));
        hcp.reply(CALLBACK, Reply.status(503), Reply.status(200));

        assertResult(run(), "passed", "Verdict: pass");
    }

    @Test
    void aPlanThatIsRefusedIsReported() throws Exception {
        hcp.reply(PLAN, Reply.status(422));

        assertResult(run(), "failed", "status 422");
        assertThat(hcp.calls()).hasSize(2);
    }

    @Test
    void aDownloadThatIsNoPlanIsReported() throws Exception {
        hcp.reply(DOWNLOAD, Reply.body("<html>"));

        assertResult(run(), "failed", "not JSON");
    }

    @Test
    void aStageWithNoPlanIsReported() throws Exception {
        request.put("stage", "pre_plan").remove("plan_json_api_url");

        assertResult(run(), "failed", "post-plan");
    }

    @Test
    void aLongMessageIsCutToWhatTheCallbackTakes() throws Exception {
        var plan = new TestPlan();
        IntStream.range(0, 60).forEach(index -> plan.resource(LUSTRE + ".fs" + index, lustre(1200)));
        plan(plan);

        assertThat(send("?workloadName=" + workload + "&checkpoints=misspelt", KEY))
                .isEqualTo(200);
        assertResult(hcp.nextResult(), "failed", "no storage at misspelt");
    }

    @Test
    void itIsOffUntilAKeyIsSet() throws Exception {
        String body = request.toString();

        assertThat(post(TestService.shared(), "", body, signature(body, KEY))).isEqualTo(404);
    }

    @Test
    void faultySettingsStopTheStartWithoutQuotingAKey() {
        List<String> mock = List.of(hcp.url());
        for (List<String> keys :
                List.of(List.of(KEY), List.of("a:short"), List.of("a b:" + KEY), List.of("a:" + KEY, "b:" + KEY))) {
            assertThatThrownBy(() -> new RunTaskSignatures(new RunTaskSettings(keys, mock)))
                    .isInstanceOf(BadSetting.class)
                    .hasMessageNotContaining(KEY);
        }
        for (List<String> hosts : List.of(List.<String>of(), List.of("*"), List.of(hcp.url() + "/path"))) {
            assertThatThrownBy(() -> new AllowedHosts(new RunTaskSettings(List.of("a:" + KEY), hosts)))
                    .isInstanceOf(BadSetting.class);
        }
    }

    @Test
    void aHostWithNoSchemeIsCalledOverHttpsAlone() {
        String host = hcp.url().substring("http://".length());
        var hosts = new AllowedHosts(new RunTaskSettings(List.of(), List.of(host)));

        assertThat(hosts.admit("https://" + host + PLAN)).isPresent();
        assertThat(hosts.admit("http://" + host + PLAN)).isEmpty();
    }
}
