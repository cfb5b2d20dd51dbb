import { isSection } from "./yaml.js";

/**
 * @param {unknown} root
 * @param {string} path dotted, such as `dataset.size`
 * @returns {unknown}
 */
export function valueAt(root, path) {
  return path.split(".").reduce((parent, name) => (isSection(parent) ? parent[name] : undefined), root);
}

/**
 * A copy with one value set. Setting `undefined` removes the value, and the sections that this empties.
 *
 * @param {object} root
 * @param {string} path
 * @param {unknown} value
 * @returns {Record<string, unknown>}
 */
export function withValue(root, path, value) {
  const [name = "", ...rest] = path.split(".");
  const inner = valueAt(root, name);
  const next = rest.length === 0 ? value : withValue(isSection(inner) ? inner : {}, rest.join("."), value);
  /** @type {Record<string, unknown>} */
  const copy = { ...root, [name]: next };
  if (next === undefined || (rest.length > 0 && Object.keys(next ?? {}).length === 0)) {
    delete copy[name];
  }
  return copy;
}

/**
 * @param {object} root
 * @returns {[path: string, value: unknown][]}
 */
export function leaves(root, prefix = "") {
  return Object.entries(root).flatMap(([name, value]) =>
    isSection(value) ? leaves(value, `${prefix}${name}.`) : [[prefix + name, value]],
  );
}
