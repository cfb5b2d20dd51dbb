import { storeDraft } from "../editor/draft.js";
import { quoteReport } from "../quote/report.js";
import { preflightReport } from "../report/preflight.js";
import { recommendationReport } from "../report/recommendation.js";
import { storedPreflight, storedQuote, storedRecommendation } from "../service/api.js";
import { toYaml } from "../text/yaml.js";
import { button, h } from "../ui/dom.js";
import { loadAllLazy } from "../ui/lazy.js";

/** @type {Page} */
export async function recommendationPage({ id, signal }) {
  const answer = await storedRecommendation(id, signal);
  const edit = () => {
    storeDraft(toYaml(answer.spec));
    location.hash = "#/";
  };
  const report = recommendationReport(
    answer,
    [
      button("Edit", edit, { class: "primary" }),
      h("a", { class: "button", href: `#/workloads/${answer.workloadName}` }, "History"),
      h("a", { class: "button", href: `#/plan?recommendationId=${id}` }, "Check a plan"),
    ],
    signal,
  );
  // The browser's own Print command cannot wait for the charts.
  loadAllLazy();
  return h("div", { class: "page" }, report);
}

/** @type {Page} */
export async function preflightPage({ id, signal }) {
  return h("div", { class: "page" }, preflightReport(await storedPreflight(id, signal)));
}

/** @type {Page} */
export async function quotePage({ id, signal }) {
  return h("div", { class: "page" }, quoteReport(await storedQuote(id, signal), id, signal));
}
