import { recordFile } from "../service/api.js";
import { nameOf } from "../text/names.js";
import { dateAndTime } from "../text/units.js";
import { h } from "../ui/dom.js";
import { downloadButton } from "../ui/download.js";
import { action, notify } from "../ui/feedback.js";
import { labelChips } from "../ui/layout.js";
import { printButton } from "../ui/print.js";

/**
 * The top of a report: what it is about, its summary, and what can be done with it.
 *
 * @param {Answer} answer
 * @param {{badges?: Child, actions?: Child, below?: Child}} parts
 */
export function reportHead(answer, { badges, actions, below }) {
  const { id, kind, workloadName, version, createdAt } = answer;
  const state = createdAt ? `version ${version} · ${dateAndTime(createdAt)}` : "not saved";
  const title = h(id ? "h1" : "h2", { class: "title", tabindex: -1 }, workloadName);
  const name = h("div", {}, h("p", { class: "eyebrow" }, `${nameOf(kind)} · ${state}`), title);
  return h(
    "header",
    { class: "card report-head" },
    h(
      "div",
      { class: "spread" },
      name,
      h("div", { class: "actions" }, actions, id && sharing(answer, id), printButton()),
    ),
    h("p", { class: "chips" }, badges, labelChips(answer.labels)),
    h("p", { class: "summary" }, answer.summary),
    below,
  );
}

/**
 * @param {Answer} answer
 * @param {string} id
 */
function sharing({ kind, workloadName, version }, id) {
  const copy = async () => {
    // Browsers offer no clipboard to a page that is served over plain HTTP.
    await navigator.clipboard?.writeText(location.href);
    notify(navigator.clipboard ? "The link is copied." : `The link is ${location.href}`);
  };
  const fileName = `${workloadName}-${kind}-${version}.json`;
  return [
    action("Copy link", copy),
    downloadButton("JSON", fileName, () => recordFile({ kind, id }, "application/json")),
  ];
}
