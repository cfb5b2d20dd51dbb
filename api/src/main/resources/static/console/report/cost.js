import { costComparison } from "../quote/comparison.js";
import { quote } from "../service/api.js";
import { h } from "../ui/dom.js";
import { action } from "../ui/feedback.js";
import { section } from "../ui/layout.js";
import { lazy } from "../ui/lazy.js";
import { linkTo, newerRulesNote } from "./parts.js";

/**
 * A dry run of the recommendation's quote.
 *
 * @param {Recommendation} answer
 * @param {AbortSignal} signal
 */
export function costSection(answer, signal) {
  const workload = answer.id ? { recommendationId: answer.id } : { workload: answer.spec };
  const save = async () => {
    location.hash = linkTo(await quote(workload, { dryRun: false }));
  };
  const load = async () => {
    const priced = await quote(workload, { dryRun: true, signal });
    return [
      newerRulesNote(answer, priced),
      h("p", { class: "callout" }, priced.summary),
      costComparison(priced, signal),
      h("div", { class: "actions" }, action("Save the quote, with its line items, CSV and Terraform", save)),
    ];
  };
  const lead = "Monthly prices in USD. GPU rent itself is not quoted.";
  return section("cost", "Storage cost against lost GPU time", lead, lazy("Pricing each provider…", signal, load));
}
