import { comparisonSection, costComparison } from "../quote/comparison.js";
import { quote } from "../service/api.js";
import { h } from "../ui/dom.js";
import { action } from "../ui/feedback.js";
import { lazy } from "../ui/lazy.js";
import { newerRulesNote } from "./basis.js";
import { linkTo } from "./links.js";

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
  return comparisonSection(lazy("Pricing each provider…", signal, load));
}
