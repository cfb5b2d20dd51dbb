package dev.stoker.rules.input;

import static dev.stoker.rules.input.Refusals.document;
import static dev.stoker.rules.input.Refusals.fixture;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoker.rules.dlio.DlioImport;
import dev.stoker.rules.machine.Machines;
import dev.stoker.rules.quantity.BadQuantity;
import dev.stoker.rules.quantity.Count;
import dev.stoker.rules.quantity.Rate;
import dev.stoker.rules.quantity.Size;
import dev.stoker.rules.quantity.Time;
import dev.stoker.rules.workload.SpecReader;
import dev.stoker.rules.workload.WorkloadSpec;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Whatever comes in, a reader accepts it faithfully or refuses it. -Dfuzz.runs and -Dfuzz.seed give a larger or another run. */
class ReaderFuzzTest {

    private static final int RUNS = Integer.getInteger("fuzz.runs", 3000);
    private static final long SEED = Long.getLong("fuzz.seed", 1);
    private static final SpecReader SPECS = new SpecReader(Machines.shipped());
    private static final String SPEC = fixture("workload/every-field.yaml");

    private final Mutator mutator = new Mutator(SEED);

    @Test
    void documents() {
        List<String> texts = List.of(
                SPEC,
                document(SPEC).toString(),
                "a: &a {b: [1, \"c\\n\"]}\nd:\n  <<: *a\n  e: |\n    f\n",
                "{\"a\": [1.5e3]}");
        fuzz(() -> mutator.bytes(mutator.any(texts)), InvalidInput.class, bytes -> {
            JsonNode read = Documents.read(bytes);
            assertThat(read.isMissingNode()).isFalse();
        });
    }

    @Test
    void quantities() {
        quantity(List.of("1,500 GB", "894GiB", "1e3 kb"), Size::parse, Size::spelling);
        quantity(List.of("0.125GB/s", "200 Gbps"), Rate::parse, Rate::spelling);
        quantity(List.of("1h30m", "P1DT1.5H", "250 ms", "1:30"), Time::parse, Time::spelling);
        quantity(List.of("1.5T", "1,281,167", "7e10"), Count::parse, Count::spelling);
    }

    @Test
    void specs() {
        List<JsonNode> specs = List.of(
                document(SPEC),
                document(SPEC.replace("training:", "fineTuning:\n  adapterParameters: 20M")),
                document(
                        "{provider: aws, model: {preset: glm-4.5}, cluster: {nodes: 2, instanceType: p5.4xlarge, gpu: H100}, training: {}}"));
        fuzz(() -> mutator.tree(mutator.any(specs)), InvalidInput.class, tree -> readsBack(SPECS.read(tree)));
    }

    @Test
    void dlioFiles() {
        List<JsonNode> files = Stream.of("scans", "scans-old-keys", "transformer", "columns")
                .map(name -> document(fixture("dlio/" + name + ".yaml")))
                .toList();
        List<Integer> gpus = List.of(1, 12, 411, 1_000_000);
        fuzz(
                () -> mutator.tree(mutator.any(files)),
                InvalidInput.class,
                tree -> readsBack(DlioImport.toSpec(tree, mutator.any(gpus), null, null)));
    }

    private static void readsBack(WorkloadSpec spec) {
        try {
            assertThat(SPECS.check(spec)).isEqualTo(spec);
        } catch (InvalidInput e) {
            throw new AssertionError("An accepted spec is refused in its canonical spelling", e);
        }
    }

    private <T> void quantity(List<String> texts, Function<String, T> parse, Function<T, String> spell) {
        fuzz(() -> mutator.text(mutator.any(texts)), BadQuantity.class, text -> {
            T value = parse.apply(text);
            assertThat(value).matches(same -> readsAs(spell.apply(value), parse, same));
        });
    }

    private static <T> boolean readsAs(String spelling, Function<String, T> parse, T value) {
        try {
            return parse.apply(spelling).equals(value);
        } catch (BadQuantity e) {
            return false;
        }
    }

    private static <T> void fuzz(Supplier<T> inputs, Class<? extends RuntimeException> refusal, Consumer<T> reading) {
        int refused = 0;
        for (int run = 0; run < RUNS; run++) {
            T input = inputs.get();
            try {
                reading.accept(input);
            } catch (RuntimeException | AssertionError e) {
                if (!refusal.isInstance(e)) {
                    String shown =
                            input instanceof byte[] bytes ? HexFormat.of().formatHex(bytes) : input.toString();
                    throw new AssertionError("Seed " + SEED + ", run " + run + ": " + shown, e);
                }
                refused++;
            }
        }
        assertThat(refused)
                .as("refusals, in a run that must reach both outcomes")
                .isBetween(RUNS / 50, RUNS - RUNS / 50);
    }
}
