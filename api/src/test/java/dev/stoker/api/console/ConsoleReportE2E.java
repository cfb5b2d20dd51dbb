package dev.stoker.api.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConsoleReportE2E extends ConsoleTesting {

    private static final String SMALL_FILES_BEHIND_A_CACHE = """
            model: {parameters: 8B}
            cluster: {nodes: 16, instanceType: p5.48xlarge}
            dataset: {modality: image, size: 20 TB, fileSize: 120 kB}
            training: {epochs: 10, workersPerGpu: 8}
            preparation: {cpuNodes: 20, deadline: 2 days}
            inference: {replicas: 10}
            """;
    private static final String DRAWN = "return Chart.getChart(arguments[0]).data.datasets[arguments[1]].data";

    @Test
    void theTiersStandSideBySideAndAFioJobDownloads() throws IOException {
        visit("/recommendations/" + save(TRAINING.formatted("tiers")));
        browser.find("#goodput canvas");
        assertThat(browser.texts("#tiers tr")).contains("Checkpoint write 5 GB/s 10 GB/s 24 GB/s");

        browser.click("summary", "checkpointWrite-write");
        browser.click("details[open] button", "Download the job");
        assertThat(browser.downloaded("checkpointWrite-write.fio")).contains("rw=write");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {SMALL_FILES_BEHIND_A_CACHE, "rag: {vectors: 100M, dimensions: 1024, queriesPerSecond: 300}"})
    void everyNumberOpensItsWorkingRuleAndSource(String spec) {
        visit("/recommendations/" + save(spec));
        browser.find("#cost canvas");

        Object unexplained = browser.script("""
                return [...document.querySelectorAll('.report > :not(#cost) :is(.number, .wide [role=button])')]
                    .filter((number) => {
                      number.dispatchEvent(new MouseEvent('click'));
                      const terms = [...document.querySelectorAll('#explanation dt')].map((term) => term.textContent);
                      return terms.length < 3 || !terms.includes('Rule') || !terms.includes('Source');
                    })
                    .map((number) => number.ariaLabel)""");
        assertThat((List<?>) unexplained).isEmpty();
        assertThat(browser.texts(".number")).hasSizeGreaterThan(10);
    }

    @Test
    void theGoodputChartWaitsToBeSeenAndKeepsTheStorageFixed() {
        visit("/");
        pasteSpec(TRAINING.formatted("swept").replace("gpuHourPrice: 3", "mtbf: 1 day"));
        browser.find(".title", "swept");
        assertThat(browser.texts("#goodput .waiting")).hasSize(1);

        browser.click(".contents-bar button", "Goodput");
        browser.click("summary", "The chart's numbers");

        // Daly's t / (M e^(R/M) (e^((t+C)/M) - 1)), with M a day, C = 840 GB / 10 GB/s and R = 300 s + 840 GB / 20
        // GB/s.
        double atHalfAnHour = 1800 / (86_400 * Math.exp(342.0 / 86_400) * Math.expm1(1884.0 / 86_400));
        assertThat(browser.texts("#goodput tr"))
                .anyMatch(row -> row.startsWith("30 min %.2f%%".formatted(100 * atHalfAnHour)));
        assertThat((Double) browser.script(
                        DRAWN + ".find((point) => point.x === 1800).y", browser.find("#goodput canvas"), 2))
                .isCloseTo(atHalfAnHour, within(1e-5));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                SMALL_FILES_BEHIND_A_CACHE,
                "{model: {parameters: 8B}, cluster: {nodes: 1, localNvme: 8 TB}, dataset: {size: 20 GB}, fineTuning: {}}",
                "{model: {parameters: 70B}, cluster: {nodes: 16, localNvme: 30 TB}, training: {checkpoint: {drainToArchive: true}}}"
            })
    void theGoodputChartPassesThroughTheRecommendationsOwnPrediction(String spec) {
        var saved = post("/v1/recommendations", spec);
        visit("/recommendations/" + saved.getString("id"));

        assertThat((Double) browser.script(DRAWN + "[0].y", browser.find("#goodput canvas"), 0))
                .isCloseTo(saved.getDouble("predictions." + saved.getString("tier") + ".goodput.value"), within(1e-5));
    }

    @Test
    void aQuoteIsChartedSavedAndDownloaded() throws IOException {
        String id = save(TRAINING.formatted("quoted"));
        visit("/recommendations/" + id);
        browser.click("button", "Save the quote");
        browser.find(".eyebrow", "Quote · version 1");

        String path = "/v1/quotes/" + browser.url().replaceFirst(".*/", "");
        var quote = service.given().get(path).jsonPath();
        List<Number> costs = quote.getList("options.findAll { it.monthlyCost != null }.monthlyCost");
        assertThat(((List<?>) browser.script(DRAWN, browser.find("#cost canvas"), 0))
                        .stream().map(cost -> ((Number) cost).floatValue()))
                .isNotEmpty()
                .isEqualTo(costs.stream().map(Number::floatValue).toList());
        browser.click("#cost .number", "$");
        assertThat(browser.find("#explanation").getText())
                .contains(quote.getString("options[0].items[0].price.source"));
        browser.click("#explanation button", "Close");

        browser.click("button", "CSV");
        assertThat(browser.downloaded("quoted-quote-1.csv"))
                .isEqualTo(service.given().accept("text/csv").get(path).asString());
        String provider = quote.getString("recommended.provider");
        String tier = quote.getString("recommended.tier");
        browser.click("button", "Terraform (HCL)");
        assertThat(browser.downloaded("quoted-" + provider + "-" + tier + ".tf"))
                .contains("resource \"")
                .isEqualTo(service.given()
                        .get(path + "/terraform?provider={p}&tier={t}", provider, tier)
                        .asString());
    }

    @Test
    void printingWaitsForTheChartsAndLeavesOutTheControls() {
        visit("/");
        browser.find(".summary");
        browser.script("window.print = () => { window.chartsPrinted = document.querySelectorAll('canvas').length; }");
        browser.click("button", "Print");
        assertThat(browser.await("printing", () -> browser.script("return window.chartsPrinted")))
                .isEqualTo(2L);

        browser.emulateMedia("print");
        browser.script("dispatchEvent(new Event('beforeprint'))");
        assertThat(browser.texts("nav, .editor, button:not(.number)")).isEmpty();
        assertThat(browser.texts(".summary, .picture, #tiers, #provenance pre")).hasSize(4);
    }

    @Test
    void everyPageFitsAPhone() {
        String name = "n".repeat(128);
        String first = save(TRAINING.formatted(name));
        String second = save(TRAINING.formatted(name) + "inference: {}\nlabels: {team: " + "w".repeat(200) + "}");
        String quote = post("/v1/quotes", "recommendationId: " + first).getString("id");
        browser.resize(360, 740);

        for (String[] pageAndLastPart : new String[][] {
            {"/", "#provenance"},
            {"/recommendations/" + second, "#cost canvas"},
            {"/recommendations/" + second + "/diff?against=" + first, ".comparison"},
            {"/workloads/" + name, "input[type=checkbox]"},
            {"/quotes/" + quote, "#orders"},
            {"/workloads", "#results table"},
            {"/plan", ".drop-zone"},
            {"/records", "#results table"}
        }) {
            visit(pageAndLastPart[0]);
            browser.find(pageAndLastPart[1]);
            browser.assertFitsItsWidth();
        }
        assertThat(browser.find(".stacking tbody tr").getCssValue("border-top-width"))
                .as("the line between rows that have become blocks")
                .isEqualTo("1px");
    }
}
