import { historyLink, linkTo } from "../report/links.js";
import { workloads } from "../service/api.js";
import { dateAndTime } from "../text/units.js";
import { h } from "../ui/dom.js";
import { field, labelChips, page } from "../ui/layout.js";
import { filtered, listing } from "./listing.js";

/** @type {Page} */
export async function workloadsPage({ signal }) {
  const input = h("input", { id: "label", placeholder: "e.g. team=research", autocapitalize: "off" });
  const list = filtered([field("Label", input)], signal, (request) => {
    const label = input.value.trim();
    return listing({
      columns: ["Workload", "Latest", "Saved", "Labels"],
      row: (entry) => [
        historyLink(entry.workloadName),
        h("a", { href: linkTo(entry) }, `Version ${entry.version}`),
        dateAndTime(entry.createdAt),
        labelChips(entry.labels),
      ],
      load: (cursor) => workloads({ label, cursor }, request),
      empty: label
        ? "No workload has this label."
        : ["Nothing is saved yet. ", h("a", { href: "#/" }, "Size a workload"), "."],
    });
  });
  return page("Workloads", "Each keeps every version that was saved under its name.", list);
}
