const STORED_AS = "stoker.draft";

/** The spec being edited, which outlasts a reload or a visit to another page. */
export function storedDraft() {
  return sessionStorage.getItem(STORED_AS);
}

/** @param {string} text */
export function storeDraft(text) {
  try {
    sessionStorage.setItem(STORED_AS, text);
  } catch {
    // Too large for the browser to keep, and so for the service, which will say so.
    sessionStorage.removeItem(STORED_AS);
  }
}
