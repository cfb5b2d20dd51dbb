import { h } from "../ui/dom.js";

/** @param {{kind: string, id?: string}} record */
export function linkTo({ kind, id }) {
  return `#/${kind}s/${id}`;
}

/** @param {string} name a workload's */
export function historyLink(name) {
  return h("a", { href: `#/workloads/${name}` }, name);
}
