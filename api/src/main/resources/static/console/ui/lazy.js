import { h } from "./dom.js";
import { showWhenLoaded, waiting } from "./feedback.js";

/** @type {Set<() => Promise<void>>} */
const onPage = new Set();

/**
 * Content whose requests wait until it is nearly in view.
 *
 * @param {string} placeholder
 * @param {AbortSignal} signal
 * @param {() => Promise<Child>} load
 */
export function lazy(placeholder, signal, load) {
  const holder = h("div", { class: "lazy" }, waiting(placeholder));
  /** @type {Promise<void> | undefined} */
  let loading;
  const start = () => {
    observer.disconnect();
    loading ??= showWhenLoaded(holder, signal, load);
    return loading;
  };
  const observer = new IntersectionObserver((entries) => entries.some((it) => it.isIntersecting) && start(), {
    rootMargin: "400px",
  });
  observer.observe(holder);
  onPage.add(start);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    onPage.delete(start);
  });
  return holder;
}

export async function loadAllLazy() {
  await Promise.all([...onPage].map((start) => start()));
}
