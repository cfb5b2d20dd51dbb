import { action } from "./feedback.js";
import { loadAllLazy } from "./lazy.js";

export function printButton() {
  return action("Print", async () => {
    await loadAllLazy();
    print();
  });
}

/** Paper cannot be unfolded, so what a report needs is opened for as long as it prints. */
export function unfoldForPrint() {
  addEventListener("beforeprint", () => {
    for (const folded of document.querySelectorAll("details.printed:not([open])")) {
      folded.setAttribute("open", "");
      addEventListener("afterprint", () => folded.removeAttribute("open"), { once: true });
    }
  });
}
