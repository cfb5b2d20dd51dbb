import { ruleOf } from "../explain/explanations.js";
import { explained } from "../explain/popover.js";
import { nameOf } from "../text/names.js";
import { readable } from "../text/units.js";
import { h } from "../ui/dom.js";
import { badge, section } from "../ui/layout.js";
import { numeric, table } from "../ui/table.js";
import { assumptionsSection, provenanceSection } from "./basis.js";
import { findingsSection, fixLine } from "./findings.js";
import { reportHead } from "./head.js";
import { headlines, numberTable } from "./numbers.js";

/**
 * @param {Preflight} answer
 * @param {Child} [actions]
 */
export function preflightReport(answer, actions) {
  const { verdict, tier, achievedTier, prediction } = answer;
  const badges = [
    h("span", { class: "badge verdict", "data-tone": verdict }, nameOf(verdict)),
    badge("tier", `Aimed at ${nameOf(tier)}`),
    achievedTier && badge("tier", achievedTier === "none" ? "Reaches no tier" : `Reaches ${nameOf(achievedTier)}`),
  ];
  return h(
    "article",
    { class: "report" },
    reportHead(answer, { badges, actions, below: headlines(answer, prediction) }),
    checksSection(answer),
    findingsSection(answer.findings),
    storageSection(answer.storage),
    Object.keys(prediction).length > 0 &&
      section("prediction", "What the job gets", "Times are lower bounds.", numberTable(answer, prediction)),
    assumptionsSection(answer.assumptions),
    provenanceSection(answer),
  );
}

/** @param {Preflight} answer */
function checksSection(answer) {
  const rows = answer.checks.map((check) => [
    [
      h("h3", {}, badge(check.status), nameOf(check.id)),
      check.storageName && !check.message.includes(check.storageName) && h("code", {}, check.storageName),
      h("p", {}, check.message),
      fixLine(check.fix),
    ],
    checkNumber(answer, check, "required"),
    checkNumber(answer, check, "provided"),
  ]);
  return section(
    "checks",
    "Checks",
    "The worst first.",
    table(["Check", numeric("Required"), numeric("Provided")], rows),
  );
}

/**
 * @param {Preflight} answer
 * @param {Check} check
 * @param {"required" | "provided"} side
 */
function checkNumber(answer, check, side) {
  const { [side]: value, unit, minimum, limit } = check;
  if (value === undefined || unit === undefined) {
    return undefined;
  }
  return explained({
    title: `${nameOf(check.id)} ${side}`,
    measure: { value, unit },
    working: [
      ["Check", check.message],
      ["Fails past", minimum !== undefined && readable({ value: minimum, unit })],
      ["Limited by", limit && nameOf(limit)],
    ],
    rule: ruleOf(answer, check.rule),
  });
}

/** @param {JudgedStorage[]} storage */
function storageSection(storage) {
  const rows = storage.map(({ name, roles, storageKind, count, capacity, read, write }) => [
    [h("code", {}, name), count > 1 && ` × ${count}`],
    storageKind && nameOf(storageKind),
    roles.map(nameOf).join(", "),
    ...[capacity, read, write].map((measure) => measure && readable(measure)),
  ]);
  const columns = ["Storage", "Kind", "Holds", numeric("Capacity"), numeric("Read"), numeric("Write")];
  const lead = "What each was taken to provide, before any limit of the nodes.";
  return rows.length > 0 && section("storage", "Storage", lead, table(columns, rows));
}
