/**
 * Hands out signals, each of which aborts the one before.
 *
 * @param {AbortSignal} [parent] aborts them all
 * @returns {() => AbortSignal}
 */
export function latestOnly(parent) {
  let current = new AbortController();
  parent?.addEventListener("abort", () => current.abort());
  return () => {
    current.abort();
    current = new AbortController();
    return parent?.aborted ? parent : current.signal;
  };
}
