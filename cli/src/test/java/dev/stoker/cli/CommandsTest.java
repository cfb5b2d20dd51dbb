package dev.stoker.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoker.cli.terminal.Terminal;
import dev.stoker.formats.terraform.LargePlan;
import dev.stoker.formats.terraform.TestPlan;
import dev.stoker.input.document.Documents;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {

    private static final String LESSON = "../examples/workloads/lesson-70b.yaml";
    private static final String JOB = "{model: {parameters: 70B}, cluster: {nodes: 8}, training: {}}";
    private static final String CHECK = "preflight " + LESSON + " --roles checkpoints ";

    @ParameterizedTest
    @ValueSource(strings = {"size", "quote"})
    void theTextOfAWorkloadWithEveryPhaseFitsAScreen(String command) {
        CommandRun run = CommandRun.of(command + " -", """
                model: {parameters: 70B}
                cluster: {nodes: 64}
                dataset: {size: 200 TB, files: 900M, modality: image}
                training: {}
                inference: {}
                """);

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out().lines()).hasSizeBetween(10, 60).allMatch(line -> line.length() <= 100);
        assertThat(run.out()).doesNotContain("\033");
    }

    @Test
    void tokensAreNotShownAsOperations() {
        String spec = "{cluster: {nodes: 1}, dataset: {size: 1 TB}, training: {tokensPerSecond: 5000}}";

        assertThat(CommandRun.of("size - --all", spec).out()).containsPattern("tokensPerSecond +5,000 tokens/s");
    }

    @Test
    void aNumberIsExplainedByItsFormulaRuleAndSource() {
        // 70 billion parameters at 14 B each.
        assertThat(CommandRun.of("size " + LESSON + " --explain checkpointSize", "")
                        .out())
                .startsWith("figures.checkpointSize: 980 GB\n")
                .contains("formula: 70B parameters x 14 B", "Rule checkpoint-size", "Source: ");
    }

    @ParameterizedTest
    @CsvSource({"1 PB, 0", "1 GB, 1"})
    void theVerdictIsTheExitStatus(String capacity, int status) {
        String storage =
                "[{roles: [checkpoints], storageKind: shared-filesystem, read: 1 TB/s, write: 1 TB/s, capacity: %s}]";

        CommandRun run = CommandRun.of(CHECK + "--storage -", storage.formatted(capacity));

        assertThat(run.status()).as(run.out() + run.err()).isEqualTo(status);
    }

    @Test
    void claimsAreJudged() {
        CommandRun run = CommandRun.of(CHECK + "--manifests ../examples/kubernetes/checkpoints.yaml", "");

        assertThat(run.out()).as(run.err()).contains("Pass", "43.95 GB/s");
        assertThat(run.status()).isZero();
    }

    @Test
    void aPlanWithNothingToJudgeBlocks() {
        CommandRun run = CommandRun.of(CHECK + "--plan - --format json", new TestPlan().text());

        assertThat(run.json().path("verdict").asString()).isEqualTo("unknown");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aDeletionBlocksUntilItIsAllowed() {
        String old = TestPlan.LUSTRE + ".old";
        byte[] plan = new TestPlan()
                .resource(TestPlan.LUSTRE + ".new", TestPlan.lustre(96000))
                .resource(old, TestPlan.lustre(96000))
                .actions("delete")
                .bytes();
        String command = CHECK + "--plan - --format json --roles checkpoints";

        assertThat(CommandRun.of(command, plan, Map.of(), false)
                        .json()
                        .path("summary")
                        .asString())
                .startsWith("Fail: The plan destroys " + old);
        assertThat(CommandRun.of(command + " --allow-destroy " + old, plan, Map.of(), false)
                        .json()
                        .path("summary")
                        .asString())
                .doesNotStartWith("Fail");
    }

    @Test
    void aRoleIsGivenToSeveralResourcesOfAGzippedPlan() throws IOException {
        var plan = new TestPlan();
        List.of("a", "b", "c").forEach(name -> plan.resource(TestPlan.LUSTRE + "." + name, TestPlan.lustre(1200)));
        var packed = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(packed)) {
            gzip.write(plan.bytes());
        }
        String holds = "--hold checkpoints=%1$s.a --hold checkpoints=%1$s.c".formatted(TestPlan.LUSTRE);

        CommandRun run =
                CommandRun.of(CHECK + "--plan - --format json " + holds, packed.toByteArray(), Map.of(), false);

        assertThat(run.json().path("storage").toString())
                .contains(TestPlan.LUSTRE + ".a", TestPlan.LUSTRE + ".c")
                .doesNotContain(TestPlan.LUSTRE + ".b");
    }

    @ParameterizedTest
    @CsvSource({"csv, aws_fsx_lustre_file_system", "hcl, resource \"aws_", "html, <svg", "markdown, '## '"})
    void aQuoteHasEveryFormat(String format, String expected) {
        CommandRun run = CommandRun.of("quote - --provider AWS --format " + format, JOB);

        assertThat(run.out()).as(run.err()).contains(expected).doesNotContain("\\u000d");
    }

    @Test
    void aPolicyIsLoaded() {
        String regulated =
                "{labels: {data: regulated}, cluster: {nodes: 8}, dataset: {size: 60 TB}, model: {parameters: 7B}, training: {}}";

        CommandRun run = CommandRun.of("size - --policy ../examples/policy --format json", regulated);

        assertThat(run.json().at("/placements/dataset/storageKind").asString()).isEqualTo("shared-filesystem");
    }

    @Test
    void aHouseRuleThatThrowsIsNamedWithItsException(@TempDir Path policy) throws IOException {
        Files.writeString(policy.resolve("racks.drl"), """
                package house;
                import dev.stoker.rules.figure.Label;
                rule "counts-racks" @title("Throws") @source("A test")
                when Label($value: value) then Integer.parseInt($value); end
                """);

        CommandRun run = CommandRun.of("size - --policy " + policy, "{labels: {racks: several}, rag: {}}");

        assertThat(run.status()).isEqualTo(3);
        assertThat(run.err())
                .startsWith("The house rule 'counts-racks' threw NumberFormatException.")
                .contains("several");
    }

    @Test
    void aModelsIndexIsImportedAsASpecThatIsSized() {
        String index = "{\"metadata\": {\"total_size\": 47000000000}, \"weight_map\": {}}";

        CommandRun spec = CommandRun.of("import huggingface -", index);

        assertThat(spec.out()).as(spec.err()).isEqualToNormalizingNewlines("inference:\n  weightsSize: 47 GB\n");
        assertThat(CommandRun.of("size -", spec.out()).out()).contains("47 GB");
    }

    @Test
    void anImportIsYamlThatReadsAsItsJsonDoes() {
        String dlio =
                "{dataset: {format: npz, num_files_train: 4000, record_length_bytes: 100000000}, train: {computation_time: 0.5}}";

        CommandRun yaml = CommandRun.of("import dlio - --gpus 16", dlio);

        assertThat(yaml.out()).as(yaml.err()).contains("\ndataset:\n", "fileSize: 100 MB");
        assertThat(Documents.read(yaml.out().getBytes(UTF_8)).toString())
                .isEqualTo(CommandRun.of("import dlio - --gpus 16 --format json", dlio)
                        .out()
                        .strip());
    }

    @Test
    void onlyATerminalGetsColourAndProgress(@TempDir Path folder) throws IOException {
        byte[] plan = Files.readAllBytes(LargePlan.STRING.write(folder.resolve("plan.json"), 6_000_000));

        CommandRun terminal = CommandRun.of(CHECK + "--plan -", plan, Map.of(), true);
        CommandRun plain = CommandRun.of(CHECK + "--plan -", plan, Map.of("NO_COLOR", "1"), true);
        CommandRun piped = CommandRun.of(CHECK + "--plan -", plan, Map.of(), false);

        assertThat(terminal.out()).contains("\033[");
        assertThat(terminal.out().replaceAll("\033\\[[\\d;]*m", ""))
                .isEqualTo(plain.out())
                .isEqualTo(piped.out());
        assertThat(terminal.err()).startsWith("\rRead 5 MB").endsWith(" \r");
        assertThat(piped.err()).isEmpty();
    }

    @Test
    void anOutputThatCannotBeWrittenIsNoAnswer() throws IOException {
        var err = new ByteArrayOutputStream();
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        var terminal = new Terminal(InputStream.nullInputStream(), closed, new PrintStream(err), Map.of(), false);

        assertThat(new StokerCli().commandLine(terminal).execute("completion")).isEqualTo(3);
        assertThat(err.toString(UTF_8)).startsWith("The output cannot be written");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--help", "size --help", "quote --help", "preflight --help", "import dlio --help"})
    void helpHasExamples(String arguments) {
        assertThat(CommandRun.of(arguments, "").out()).containsPattern("Examples?:\\R  stoker ");
    }

    @Test
    void completionKnowsOptionsAndTheirValues() {
        assertThat(CommandRun.of("completion", "").out()).contains("--explain", "nebius", "markdown", "complete -F");
    }

    @Test
    void aQuoteLeadsWithWhatTuningSavesUnlessItIsTurnedOff() {
        String job = "{model: {parameters: 70B}, cluster: {nodes: 64, instanceType: p5.48xlarge}, training: {}}";

        assertThat(CommandRun.of("quote - --tune checkpoint.mode", job).out())
                .startsWith("Save in the background: ")
                .containsSubsequence("aws.tuned", "aws.good", "training.checkpoint.mode: async", "For aws.tuned");
        assertThat(CommandRun.of("quote - --tune checkpoint.mode --format markdown", job)
                        .out())
                .containsSubsequence("## Save in the background, on AWS", "Tuning the job", "Tuned on AWS");
        assertThat(CommandRun.of("quote - --tune none", job).out())
                .contains("aws.good")
                .doesNotContain("tuned");
        assertThat(CommandRun.of("quote - --tune none --tuned --format hcl", job)
                        .err())
                .contains("no tuned entry");
    }
}
