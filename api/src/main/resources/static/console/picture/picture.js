import { ofNeed } from "../explain/explanations.js";
import { explaining } from "../explain/popover.js";
import { nameOf } from "../text/names.js";
import { readable } from "../text/units.js";
import { h, svg } from "../ui/dom.js";
import { rowsOf, runsOf } from "./rows.js";
import { arrow, servers, storageIcon } from "./shapes.js";

/**
 * @typedef {import("./rows.js").Row & {top: number}} PlacedRow
 * @typedef {{first: PlacedRow, last: PlacedRow}} Run
 * @typedef {{name: string, width: number, computeEnd: number, storageStart: number}} Frame
 */

/** Text would be too small if one drawing shrank to a phone, so the style sheet shows one of two. */
const WIDE = { name: "wide", width: 860, computeEnd: 220, storageStart: 520 };
const NARROW = { name: "narrow", width: 330, computeEnd: 44, storageStart: 172 };

const ROW = 72;
const HEADING = 38;
const GAP = 12;

/**
 * The nodes on the left, each storage on the right, and what flows between them.
 *
 * @param {Recommendation} answer
 */
export function picture(answer) {
  let bottom = -GAP;
  const rows = rowsOf(answer).map((row, index, all) => {
    const before = all[index - 1];
    const top = bottom + (before && storageOf(before) === storageOf(row) ? 0 : GAP + HEADING);
    bottom = top + ROW;
    return { ...row, top };
  });
  const drawings = [WIDE, NARROW].map((frame) =>
    svg(
      "svg",
      {
        class: frame.name,
        viewBox: `-1 -1 ${frame.width + 2} ${bottom + 2}`,
        role: "group",
        "aria-label": "Nodes, storage and flows",
      },
      runsOf(rows, (row) => row.compute).map((run) => computeBox(run, frame)),
      runsOf(rows, storageOf).map((run) => storageBox(run, frame)),
      rows.map((row) => [flows(answer, row, frame), contents(answer, row, frame)]),
    ),
  );
  return h("div", { class: "picture" }, drawings);
}

/** @param {import("./rows.js").Row} row */
function storageOf({ compute, placement }) {
  return `${compute.title} ${placement.storageKind}`;
}

/**
 * @param {Run} run
 * @param {Frame} frame
 */
function computeBox({ first, last }, frame) {
  const { title, nodes, lines } = first.compute;
  const y = first.top - HEADING;
  const height = last.top + ROW - y;
  const middle = y + height / 2;
  const box = svg("rect", { class: "box", y, width: frame.computeEnd, height, rx: 10 });
  const texts = frame === WIDE ? [title, ...lines] : [title, lines[0]];
  const pitch = frame === WIDE ? 20 : 15;
  const origin = frame === WIDE ? `translate(80 ${middle})` : `translate(22 ${middle}) rotate(-90)`;
  const caption = texts.map((text, index) =>
    svg("text", { class: index === 0 && "strong", y: (index - (texts.length - 1) / 2) * pitch + 4 }, text),
  );
  return svg(
    "g",
    { class: "compute" },
    box,
    frame === WIDE && servers(nodes, 18, middle, height - 28),
    svg("g", { transform: origin }, caption),
  );
}

/**
 * @param {Run} run
 * @param {Frame} frame
 */
function storageBox({ first, last }, frame) {
  const kind = first.placement.storageKind;
  const x = frame.storageStart;
  const y = first.top - HEADING;
  const lines = frame === WIDE ? [nameOf(kind)] : nameOf(kind).split(/ (?=with )/);
  return svg(
    "g",
    { class: "storage", "data-kind": kind },
    svg("rect", { class: "box", x, y, width: frame.width - x, height: last.top + ROW - y, rx: 10 }),
    storageIcon(kind, x + 10, y + 10),
    lines.map((line, index) =>
      svg("text", { class: "strong", x: x + 37, y: y + 31 + (index - lines.length / 2) * 12 }, line),
    ),
  );
}

/**
 * @param {Recommendation} answer
 * @param {PlacedRow} row
 * @param {Frame} frame
 */
function contents(answer, { role, placement, top }, frame) {
  const { capacity } = placement.needs;
  const left = frame.storageStart + 9;
  const width = frame.width - left - 9;
  const [nameAt, sizeAt] =
    frame === WIDE
      ? [{ y: top + 37 }, { x: left + width - 14, y: top + 38, "text-anchor": "end" }]
      : [{ y: top + 26 }, { x: left + 14, y: top + 47 }];
  const size = svg(
    "text",
    { class: capacity ? "size" : "muted", ...sizeAt },
    capacity ? readable(capacity) : "size not known",
  );
  return svg(
    "g",
    { class: "contents" },
    svg("rect", { x: left, y: top, width, height: ROW - 9, rx: 7 }),
    svg("text", { x: left + 14, ...nameAt }, nameOf(role)),
    capacity ? explaining(size, ofNeed(answer, role, "capacity", capacity)) : size,
  );
}

/**
 * @param {Recommendation} answer
 * @param {PlacedRow} row
 * @param {Frame} frame
 */
function flows(answer, { role, placement: { needs }, top }, frame) {
  const [nodes, storage] = [frame.computeEnd + 6, frame.storageStart - 6];
  const x = (nodes + storage) / 2;
  const middle = top + ROW / 2;
  const moving = /** @type {const} */ (["write", "read"]).flatMap((way) =>
    needs[way] ? { way, rate: needs[way] } : [],
  );
  if (moving.length === 0) {
    const label = svg("text", { x, y: middle - 9 }, "no rate required");
    return svg("g", { class: "flow idle" }, arrow(nodes, storage, middle, 1.5), label);
  }
  return moving.map(({ way, rate }, index) => {
    const y = middle + (index - (moving.length - 1) / 2) * 38;
    const line = way === "write" ? arrow(nodes, storage, y, weightOf(rate)) : arrow(storage, nodes, y, weightOf(rate));
    const label = svg("text", { x, y: y - 9 }, `${way} `, svg("tspan", {}, readable(rate)));
    return svg("g", { class: `flow ${way}` }, line, explaining(label, ofNeed(answer, role, way, rate)));
  });
}

/**
 * Rates span many powers of ten, so each of those adds the same to an arrow's weight.
 *
 * @param {Measure} rate in GB/s
 */
function weightOf({ value }) {
  return Math.min(7, Math.max(1.5, 3 + 1.5 * Math.log10(value)));
}
