import { linkTo } from "../report/links.js";
import { records } from "../service/api.js";
import { nameOf } from "../text/names.js";
import { dateAndTime } from "../text/units.js";
import { h } from "../ui/dom.js";
import { badge, field, page } from "../ui/layout.js";
import { filtered, listing } from "./listing.js";

/** @type {Page} */
export async function recordsPage({ signal }) {
  const kinds = ["recommendation", "preflight", "quote"].map((value) => h("option", { value }, nameOf(value)));
  const kind = h("select", { id: "kind" }, h("option", { value: "" }, "All"), kinds);
  const name = h("input", { id: "workload", autocapitalize: "off" });
  const list = filtered([field("Workload", name), field("Kind", kind)], signal, (request) => {
    const query = { workloadName: name.value.trim(), kind: kind.value };
    return listing({
      columns: ["Record", "Workload", "Verdict", "Saved", "By"],
      row: (entry) => [
        h("a", { href: linkTo(entry) }, `${nameOf(entry.kind)} ${entry.version}`),
        entry.workloadName,
        entry.verdict && badge(entry.verdict),
        dateAndTime(entry.createdAt),
        entry.caller,
      ],
      load: (cursor) => records({ ...query, cursor }, request),
      empty: "No record matches.",
    });
  });
  return page("Records", "The audit trail: every saved recommendation, pre-flight and quote, newest first.", list);
}
