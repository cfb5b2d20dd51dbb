import { h } from "./dom.js";
import { action } from "./feedback.js";

const RELEASE_AFTER_MILLISECONDS = 60_000;

/**
 * A plain link could not carry the key, so the file is fetched and then handed over.
 *
 * @param {string} label
 * @param {string} fileName
 * @param {() => Promise<Blob>} load
 */
export function downloadButton(label, fileName, load) {
  const download = async () => {
    // With its own type, a browser may add `.txt` to the name.
    const href = URL.createObjectURL(new Blob([await load()], { type: "application/octet-stream" }));
    h("a", { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), RELEASE_AFTER_MILLISECONDS);
  };
  return action(label, download, { title: fileName });
}
