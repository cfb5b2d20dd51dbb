import { h } from "./dom.js";

/**
 * Takes a file that is chosen, or dropped anywhere on the page, and then fires `change`.
 *
 * @param {string} id
 * @param {Child} invitation
 * @param {AbortSignal} signal
 */
export function dropZone(id, invitation, signal) {
  const input = h("input", { id, type: "file", class: "spoken" });
  const chosen = h("strong");
  const element = h("label", { class: "drop-zone" }, input, chosen, invitation);
  /** @type {File | undefined} */
  let file;

  /** @param {File | undefined} given */
  const take = (given) => {
    file = given ?? file;
    chosen.textContent = file?.name ?? "";
  };
  input.addEventListener("change", () => {
    take(input.files?.[0]);
    // Otherwise a new plan under the same name would not count as a change.
    input.value = "";
  });

  /** @param {DragEvent} event */
  const drag = (event) => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
      element.classList.toggle("dragging", event.type === "dragover");
      if (event.type === "drop") {
        take(event.dataTransfer.files[0]);
        element.dispatchEvent(new Event("change", { bubbles: true }));
      }
    }
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, drag, { signal });
  }
  return { element, file: () => file };
}
