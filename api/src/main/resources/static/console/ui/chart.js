import { h } from "./dom.js";

/**
 * A colour of the style sheet, for the canvas, which cannot use it by name.
 *
 * @param {string} name
 */
export function colour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

/**
 * @template {import("chart.js").ChartType} T
 * @param {string} description for those who cannot see it; the same numbers belong in a table beside it
 * @param {import("chart.js").ChartConfiguration<T>} configuration
 * @param {AbortSignal} signal releases the chart
 * @param {number} height in pixels
 */
export function chart(description, configuration, signal, height = 300) {
  signal.throwIfAborted();
  const { defaults } = window.Chart;
  defaults.animation = false;
  defaults.maintainAspectRatio = false;
  defaults.color = colour("muted");
  defaults.borderColor = colour("line");
  defaults.font.family = getComputedStyle(document.body).fontFamily;
  // Enough pixels for paper.
  defaults.devicePixelRatio = Math.max(2, devicePixelRatio);
  Object.assign(defaults.plugins.legend, { position: "bottom" });
  Object.assign(defaults.plugins.legend.labels, { usePointStyle: true, boxHeight: 8, padding: 16 });

  const canvas = h("canvas", { role: "img", "aria-label": description });
  const frame = h("div", { class: "chart" }, canvas);
  frame.style.height = `${height}px`;
  const drawn = new window.Chart(canvas, configuration);
  signal.addEventListener("abort", () => drawn.destroy());
  return frame;
}
