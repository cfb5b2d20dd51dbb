import { closeExplanation } from "./explain/popover.js";
import { byId, h } from "./ui/dom.js";
import { failure, waiting } from "./ui/feedback.js";
import { latestOnly } from "./ui/latest.js";

/**
 * Shows the page that the address's fragment names.
 *
 * @param {Record<string, Page>} pages by path, where a star stands for a record's id or a workload's name
 */
export function startRouter(pages) {
  const main = byId("page", HTMLElement);
  const nextVisit = latestOnly();

  async function show() {
    const signal = nextVisit();
    const [path = "", query] = (location.hash.slice(1) || "/").split("?");
    markCurrent(path);
    closeExplanation();
    main.replaceChildren(h("div", { class: "page" }, waiting("Loading…")));
    const content = await open(pages, path, new URLSearchParams(query), signal);
    if (!signal.aborted) {
      main.replaceChildren(content);
      document.title = `${main.querySelector("h1")?.textContent} · Stoker`;
    }
  }

  addEventListener("hashchange", async () => {
    await show();
    scrollTo(0, 0);
    main.querySelector("h1")?.focus({ preventScroll: true });
  });
  show();
}

/**
 * @param {Record<string, Page>} pages
 * @param {string} path
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 */
async function open(pages, path, query, signal) {
  try {
    for (const [pattern, page] of Object.entries(pages)) {
      // Only a name's own characters match, so that a link cannot steer a request to another route.
      const match = new RegExp(`^${pattern.replace("*", "([A-Za-z0-9][\\w.-]*)")}$`).exec(path);
      if (match) {
        return await page({ id: match[1] ?? "", query, signal });
      }
    }
    throw new Error("The console has no such page.");
  } catch (error) {
    return h("div", { class: "page" }, h("h1", { tabindex: -1 }, "This page cannot be shown"), failure(error));
  }
}

/** @param {string} path */
function markCurrent(path) {
  for (const link of document.querySelectorAll(".masthead nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#/${path.split("/")[1]}` ? "page" : null;
  }
}
