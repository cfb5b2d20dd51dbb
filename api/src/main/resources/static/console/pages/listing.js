import { h, show } from "../ui/dom.js";
import { action, showWhenLoaded, waiting } from "../ui/feedback.js";
import { latestOnly } from "../ui/latest.js";
import { table, tableRows } from "../ui/table.js";

/**
 * A table of records that grows a page at a time.
 *
 * @param {object} list
 * @param {import("../ui/table.js").Column[]} list.columns
 * @param {(entry: RecordEntry) => Child[]} list.row
 * @param {(cursor: string | undefined) => Promise<RecordPage>} list.load
 * @param {Child} [list.empty]
 */
export async function listing({ columns, row, load, empty }) {
  let page = await load(undefined);
  if (page.items.length === 0) {
    return h("p", { class: "empty" }, empty);
  }
  const listed = table(columns, page.items.map(row));
  const more = action("Show more", async () => {
    page = await load(page.next ?? undefined);
    listed.tBodies[0]?.append(...tableRows(columns, page.items.map(row)));
    more.hidden = !page.next;
  });
  more.hidden = !page.next;
  return h("div", { class: "listing" }, listed, more);
}

/**
 * Filters, and the list that they select.
 *
 * @param {HTMLElement[]} filters
 * @param {AbortSignal} signal
 * @param {(signal: AbortSignal) => Promise<Child>} load
 */
export function filtered(filters, signal, load) {
  const nextRequest = latestOnly(signal);
  const results = h("div", { id: "results" });
  const search = () => {
    const request = nextRequest();
    show(results, waiting("Loading…"));
    showWhenLoaded(results, request, () => load(request));
  };
  const form = h("form", { class: "filters" }, filters, h("button", {}, "Filter"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    search();
  });
  search();
  return h("div", { class: "card" }, form, results);
}
