import { nameOf } from "../text/names.js";
import { h } from "./dom.js";

/**
 * @param {string} id
 * @param {string} title
 * @param {Child} lead
 * @param {Child[]} content
 */
export function section(id, title, lead, ...content) {
  const heading = h("h2", { id: `${id}-title` }, title);
  const head = h("header", {}, heading, lead && h("p", { class: "muted" }, lead));
  return h("section", { id, class: "card", "aria-labelledby": heading.id }, head, content);
}

/** @param {HTMLElement} part */
export function jumpTo(part) {
  part.tabIndex = -1;
  part.focus({ preventScroll: true });
  part.scrollIntoView();
}

/**
 * @param {string} title
 * @param {Child} lead
 * @param {Child[]} content
 */
export function page(title, lead, ...content) {
  const head = h("header", { class: "page-head" }, h("h1", { tabindex: -1 }, title), h("p", { class: "muted" }, lead));
  return h("div", { class: "page" }, head, content);
}

/**
 * @param {Child} summary
 * @param {Child} content
 * @param {{printed?: boolean}} options whether it is unfolded on paper, or left out
 */
export function folded(summary, content, { printed = false } = {}) {
  return h("details", { class: printed && "printed" }, h("summary", {}, summary), content);
}

/**
 * @param {string} id a verdict, status, severity, tier or the like
 * @param {string} [text]
 */
export function badge(id, text = nameOf(id)) {
  return h("span", { class: "badge", "data-tone": id }, text);
}

/** @param {[term: string, description: Child][]} entries those with nothing to say are left out */
export function facts(entries) {
  const pairs = entries.map(([term, said]) => said && [h("dt", {}, term), h("dd", {}, said)]);
  return h("dl", { class: "facts" }, pairs);
}

/** @param {Child[]} items */
export function bullets(items) {
  const listed = items.map((item) => h("li", {}, item));
  return items.length > 0 && h("ul", { class: "bullets" }, listed);
}

/** @param {Record<string, string> | undefined} labels */
export function labelChips(labels = {}) {
  return Object.entries(labels).map(([name, value]) => h("span", { class: "chip" }, `${name}=${value}`));
}

/**
 * @param {string} label
 * @param {HTMLElement} control with an id
 * @param {Child[]} after
 */
export function field(label, control, ...after) {
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control, after);
}
