import { formula, ofNumber } from "../explain/explanations.js";
import { explained } from "../explain/popover.js";
import { recordFile } from "../service/api.js";
import { nameOf } from "../text/names.js";
import { dateAndTime } from "../text/units.js";
import { toYaml } from "../text/yaml.js";
import { h } from "../ui/dom.js";
import { downloadButton } from "../ui/download.js";
import { action, notify } from "../ui/feedback.js";
import { badge, facts, folded, labelChips, section } from "../ui/layout.js";
import { printButton } from "../ui/print.js";
import { numeric, table } from "../ui/table.js";

/** @typedef {Recommendation | Preflight | Quote} Answer */

const FINDINGS_IN_VIEW = 4;

/** The numbers that lead a report, if it has them, in order of preference. */
const HEADLINES = [
  "goodput",
  "checkpointSaveTime",
  "restoreTime",
  "coldStartTime",
  "monthlyIdleCost",
  "checkpointSize",
  "weightsSize",
  "servingNodes",
  "vectorIndexSize",
  "preparedSize",
  "datasetSize",
];

/** @param {{kind: string, id?: string}} record */
export function linkTo({ kind, id }) {
  return `#/${kind}s/${id}`;
}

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

/**
 * @param {Answer} answer
 * @param {Record<string, ExplainedNumber>} numbers
 */
export function headlines(answer, numbers) {
  const tiles = HEADLINES.flatMap((id) =>
    numbers[id] ? h("div", {}, h("dt", {}, nameOf(id)), h("dd", {}, explained(ofNumber(answer, id, numbers[id])))) : [],
  );
  return tiles.length > 0 && h("dl", { class: "headlines" }, tiles.slice(0, 4));
}

/**
 * @param {Answer} answer
 * @param {Record<string, ExplainedNumber>} numbers
 */
export function numberTable(answer, numbers) {
  const rows = Object.entries(numbers).map(([id, number]) => [
    nameOf(id),
    explained(ofNumber(answer, id, number)),
    formula(number.formula),
  ]);
  return table(["Figure", numeric("Value"), "Formula"], rows);
}

/** @param {Finding[]} findings */
export function findingList(findings) {
  const items = findings.map(({ id, severity, message, fix }) =>
    h("li", { "data-tone": severity }, h("h3", {}, badge(severity), nameOf(id)), h("p", {}, message), fixLine(fix)),
  );
  return h("ul", { class: "findings" }, items);
}

/** @param {string | undefined} fix */
export function fixLine(fix) {
  return fix && h("p", { class: "fix" }, h("strong", {}, "Fix "), fix);
}

/** @param {Finding[]} findings */
export function findingsSection(findings) {
  // Only mere information is ever folded away.
  const grave = findings.findLastIndex((finding) => finding.severity !== "info") + 1;
  const shown = Math.max(grave, FINDINGS_IN_VIEW);
  const rest = findings.slice(shown);
  const more = rest.length > 0 && folded(`${rest.length} more, for information`, findingList(rest), { printed: true });
  const lead = "What to know or mend, the gravest first.";
  return findings.length > 0 && section("findings", "Findings", lead, findingList(findings.slice(0, shown)), more);
}

/** @param {AssumedValue[]} assumptions */
export function assumptionsSection(assumptions) {
  const rows = assumptions.map(({ field, value, why }) => [h("code", {}, field), value, why]);
  const lead = "The spec left these open. State any that is wrong, since the answer rests on them.";
  return rows.length > 0 && section("assumptions", "Assumptions", lead, table(["Field", "Assumed", "Why"], rows));
}

/** @param {Answer} answer */
export function provenanceSection(answer) {
  const rules = answer.rules.map(({ id, title, source }) => [h("code", {}, id), title, source]);
  /** @param {string | undefined} text */
  const code = (text) => text && h("code", {}, text);
  return section(
    "provenance",
    "What this rests on",
    undefined,
    folded("The spec", h("pre", {}, toYaml(answer.spec)), { printed: true }),
    folded(`The ${rules.length} rules that fired`, table(["Rule", "Decides", "Source"], rules)),
    facts([
      ["Record", code(answer.id)],
      ["History", answer.kind === "recommendation" && answer.id && historyLink(answer.workloadName)],
      ["Rule set", code(answer.ruleSet)],
      ["Hash", code(answer.hash)],
    ]),
  );
}

/** @param {string} name a workload's */
export function historyLink(name) {
  return h("a", { href: `#/workloads/${name}` }, name);
}

/**
 * Says so when part of a stored report had to be worked out by other rules than the record's.
 *
 * @param {Answer} stored
 * @param {Answer} fresh
 */
export function newerRulesNote(stored, fresh) {
  const text = "The rules or prices have changed since this record was made. This section uses today's.";
  return stored.ruleSet !== fresh.ruleSet && h("p", { class: "callout", "data-tone": "warn" }, text);
}
