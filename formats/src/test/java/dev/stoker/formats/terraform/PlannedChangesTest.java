package dev.stoker.formats.terraform;

import static dev.stoker.formats.terraform.TestPlan.LUSTRE;
import static dev.stoker.formats.terraform.TestPlan.lustre;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.stoker.advisor.Advisor;
import dev.stoker.evaluation.answer.Notice;
import dev.stoker.evaluation.preflight.Preflight;
import dev.stoker.evaluation.preflight.PreflightInput;
import dev.stoker.evaluation.preflight.fact.Verdict;
import dev.stoker.input.document.Documents;
import dev.stoker.input.plan.Plan;
import dev.stoker.input.plan.PlannedStorage;
import dev.stoker.input.policy.Policy;
import dev.stoker.rules.storage.Role;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** From a plan to its verdict. The plans under {@code resources/plans} are OpenTofu's, made with the real providers. */
class PlannedChangesTest {

    private static final Advisor ADVISOR = Advisor.load(Policy.NONE);
    private static final PlanReader READER = new PlanReader(ADVISOR.offerings(), ADVISOR.machines());
    private static final Map<Role, String> WORKLOADS = Map.of(
            Role.WEIGHTS, "{model: {parameters: 70B}, inference: {replicas: 4, loadWithin: 5m}}",
            Role.VECTOR_INDEX, "{rag: {vectors: 10M, dimensions: 768, queriesPerSecond: 5}}");

    private static Plan read(InputStream file, Role role, String address, String... allowDestroy) {
        return READER.read(file, address == null ? Map.of() : Map.of(role, List.of(address)), Set.of(allowDestroy));
    }

    private static Plan real(String folder, Role role, String address, String... allowDestroy) throws IOException {
        try (InputStream file = PlannedChangesTest.class.getResourceAsStream("/plans/" + folder + "/plan.json")) {
            return read(file, role, address, allowDestroy);
        }
    }

    private static Preflight judge(Plan plan, Role role) {
        var workload = ADVISOR.readSpec(Documents.read(WORKLOADS.get(role).getBytes(UTF_8)));
        return ADVISOR.preflight(PreflightInput.planned(workload, List.of(role), plan));
    }

    private static Preflight judge(TestPlan plan, Role role, String address, String... allowDestroy) {
        return judge(read(new ByteArrayInputStream(plan.bytes()), role, address, allowDestroy), role);
    }

    private static String words(Preflight answer) {
        JsonNode tree = JsonMapper.shared().valueToTree(answer);
        return String.join(" ", tree.findValuesAsString("message")) + String.join(" ", tree.findValuesAsString("fix"));
    }

    @ParameterizedTest(name = "{2}")
    @CsvSource(delimiter = '|', textBlock = """
            updates  | WEIGHTS      | azurerm_netapp_volume.automatic["grows"]   | PASS    | gives
            updates  | WEIGHTS      | azurerm_netapp_volume.automatic["shrinks"] | FAIL    | Raise storage_quota_in_gb
            updates  | WEIGHTS      | azurerm_netapp_volume.manual               | FAIL    | throughput_in_mibps
            updates  | WEIGHTS      | azurerm_netapp_volume.from_variable        | UNKNOWN | throughput_in_mibps keeps its old value
            updates  | VECTOR_INDEX | aws_ebs_volume.was_gp2                     | PASS    | 3,000
            updates  | VECTOR_INDEX | aws_ebs_volume.was_large_gp2               | PASS    | 9,000
            updates  | VECTOR_INDEX | aws_ebs_volume.shrinks                     | FAIL    | cannot lower size from 2500 to 1500
            updates  | WEIGHTS      | aws_fsx_openzfs_file_system.shrinks        | FAIL    | cannot lower storage_capacity from 9000 to 6000
            updates  | WEIGHTS      | google_lustre_instance.shrinks             | FAIL    | cannot lower capacity_gib from 45000 to 27000
            updates  | WEIGHTS      | aws_fsx_lustre_file_system.faster          | FAIL    | cannot change per_unit_storage_throughput from 500 to 1000
            new      | VECTOR_INDEX | aws_ebs_volume.from_each                   | PASS    | 3,000
            new      | VECTOR_INDEX | aws_ebs_volume.from_late_each              | UNKNOWN | iops is known only after apply
            new      | VECTOR_INDEX | aws_ebs_volume.from_local                  | UNKNOWN | iops comes from a local value
            new      | WEIGHTS      | google_compute_disk.from_image             | UNKNOWN | size is known only after apply
            new      | WEIGHTS      | google_compute_disk.one_writer             | FAIL    | 1 volume for one node each
            new      | WEIGHTS      | aws_efs_file_system.max_io                 | FAIL    | cannot have performance_mode maxIO
            new      | WEIGHTS      |                                            | UNKNOWN | The tags of aws_efs_file_system.late_tags are known only after apply
            removals | WEIGHTS      | aws_fsx_lustre_file_system.models          | FAIL    | scratchpad, which may hold
            removals | WEIGHTS      | aws_efs_file_system.interrupted            | FAIL    | destroys aws_efs_file_system.interrupted (deposed)
            removals | WEIGHTS      | aws_efs_file_system.handed_over            | PASS    | stops managing it
            """)
    void aStorageIsJudgedAsTheApplyWillLeaveIt(String folder, Role role, String address, Verdict verdict, String said)
            throws IOException {
        Preflight answer = judge(real(folder, role, address), role);

        assertThat(words(answer)).contains(said);
        assertThat(answer.verdict()).as(answer.summary()).isEqualTo(verdict);
    }

    @Test
    void aVolumeWithAutomaticQosHasTheRateOfItsNewQuota() throws IOException {
        Preflight answer =
                judge(real("updates", Role.WEIGHTS, "azurerm_netapp_volume.automatic[\"shrinks\"]"), Role.WEIGHTS);

        // 2 TiB at Ultra's 128 MiB/s for each, in GB/s.
        assertThat(JsonMapper.shared()
                        .valueToTree(answer)
                        .at("/storage/0/read/value")
                        .asDouble())
                .isCloseTo(2 * 128 * 0x1p20 / 1e9, withinPercentage(0.1));
    }

    @Test
    void aDeletionPassesOnceAllThatGoesIsAllowed() throws IOException {
        String models = LUSTRE + ".models";
        String old = LUSTRE + ".scratchpad";
        assertThat(judge(real("removals", Role.WEIGHTS, models, old), Role.WEIGHTS)
                        .verdict())
                .isEqualTo(Verdict.FAIL);

        Preflight answer = judge(
                real("removals", Role.WEIGHTS, models, old, "aws_efs_file_system.interrupted (deposed)"), Role.WEIGHTS);

        assertThat(answer.verdict()).isEqualTo(Verdict.PASS);
        assertThat(words(answer))
                .contains("The plan destroys aws_efs_file_system.interrupted (deposed) and " + old + ".");
    }

    @Test
    void aProvidersDefaultTagGivesARole() throws IOException {
        assertThat(real("removals", Role.WEIGHTS, null).storage())
                .filteredOn(storage -> storage.address().equals(LUSTRE + ".models"))
                .flatExtracting(PlannedStorage::roles)
                .containsExactly(Role.RESULTS);
    }

    @Test
    void allowingAHundredDeletionsDoesNotHideTheNext() {
        var plan = new TestPlan().resource(LUSTRE + ".new", lustre(48000));
        for (int i = 0; i < StorageInventory.MAX_CANDIDATES_OF_A_KIND; i++) {
            plan.resource(LUSTRE + ".scratch[" + i + "]", lustre(1200)).actions("delete");
        }
        plan.resource(LUSTRE + ".old", lustre(48000)).actions("delete");

        assertThat(judge(plan, Role.WEIGHTS, null, LUSTRE + ".scratch").summary())
                .contains("destroys " + LUSTRE + ".old,");
    }

    @ParameterizedTest
    @CsvSource({"delete, FAIL", "forget, PASS"})
    void importingAtANewAddressDoesNotSaveWhatTheOldOneDestroys(String action, Verdict verdict) {
        TestPlan plan = new TestPlan()
                .resource(LUSTRE + ".old", lustre(48000))
                .actions(action)
                .resource(LUSTRE + ".new", lustre(48000))
                .with(
                        "/resource_changes/1/change",
                        "{actions: ['no-op'], before: %1$s, after: %1$s, importing: {id: 'fs-1'}}"
                                .formatted(lustre(48000)));

        assertThat(judge(plan, Role.WEIGHTS, LUSTRE + ".new").verdict()).isEqualTo(verdict);
    }

    @Test
    void aDeferredStorageCanBeNamedAndNeverPasses() {
        TestPlan plan = new TestPlan().resource(LUSTRE + ".later", lustre(48000));
        plan.with(
                        "/deferred_changes",
                        "[{reason: 'provider_config_unknown', resource_change: %s}]"
                                .formatted(plan.tree().at("/resource_changes/0")))
                .with("/resource_changes", "[]");

        Preflight answer = judge(plan, Role.WEIGHTS, LUSTRE + ".later");

        assertThat(answer.verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(answer.storage()).hasSize(1);
    }

    @Test
    void aReplacementThatForgetsTheOldStorageDestroysNothing() {
        TestPlan plan = new TestPlan()
                .resource(LUSTRE + ".fs", lustre(48000))
                .actions("create", "forget")
                .before(lustre(96000));

        assertThat(judge(plan, Role.WEIGHTS, null).findings())
                .extracting(Notice::id)
                .contains("storage-forgotten")
                .doesNotContain("storage-replaced", "plan-destroys");
    }

    /** The names are those of the providers' schemas. */
    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            VECTOR_INDEX | aws_ebs_volume        | {volume_type: 'gp3', size: 900, iops: 7000, throughput: 250} | PASS    | 7,000
            WEIGHTS      | azurerm_netapp_volume | {service_level: 'Ultra', storage_quota_in_gb: 36864}         | UNKNOWN | throughput_in_mibps is not reported
            WEIGHTS      | azurerm_managed_disk  | {storage_account_type: 'UltraSSD_LRS', disk_size_gb: 900, disk_iops_read_write: 90000, disk_mbps_read_write: 9000} | UNKNOWN | max_shares is not reported
            """)
    void aDataSourceIsReadByItsOwnNames(Role role, String type, String values, Verdict verdict, String said) {
        String address = "data." + type + ".shared";

        Preflight answer = judge(new TestPlan().state(address, values, "{}"), role, address);

        assertThat(words(answer)).contains(said);
        assertThat(answer.verdict()).as(answer.summary()).isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource({"1000, 1", "125, 2"})
    void volumesThatAreAddedJoinThoseThatAreKeptIfTheyAreAlike(int addedThroughput, int storages) {
        String volume = """
                {"address": "aws_ebs_volume.v[%d]", "mode": "managed", "type": "aws_ebs_volume", "name": "v",
                 "change": {"actions": ["%s"], "after": {"type": "gp3", "size": 500, "iops": 4000, "throughput": %d,
                                                         "multi_attach_enabled": %s}}}""";
        String plan = "{\"format_version\": \"1.2\", \"planned_values\": {}, \"resource_changes\": [%s, %s, %s]}"
                .formatted(
                        volume.formatted(0, "no-op", 1000, false),
                        volume.formatted(1, "create", addedThroughput, null),
                        volume.formatted(2, "create", addedThroughput, null));

        Plan read = read(new ByteArrayInputStream(plan.getBytes(UTF_8)), Role.WEIGHTS, "aws_ebs_volume.v");

        assertThat(read.storage()).hasSize(storages);
        assertThat(read.storage().stream().mapToInt(PlannedStorage::count).sum())
                .isEqualTo(3);
    }
}
