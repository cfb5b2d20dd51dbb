import { formula, ofNumber } from "../explain/explanations.js";
import { explained } from "../explain/popover.js";
import { nameOf } from "../text/names.js";
import { h } from "../ui/dom.js";
import { numeric, table } from "../ui/table.js";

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
