import { ofNumber, ofRequirement } from "../explain/explanations.js";
import { explained } from "../explain/popover.js";
import { nameOf, TIERS } from "../text/names.js";
import { h } from "../ui/dom.js";
import { section } from "../ui/layout.js";
import { table } from "../ui/table.js";

/** @param {Recommendation} answer */
export function tiersSection(answer) {
  const predicted = new Set(TIERS.flatMap((tier) => Object.keys(answer.predictions[tier] ?? {})));
  return section(
    "tiers",
    "Good, Better and Best",
    [
      `The rest of this report is for ${nameOf(answer.tier)}. Predicted times are lower bounds.`,
      answer.placements.dataset?.storageKind === "object-storage-with-nvme-cache" &&
        " The dataset's rates are those at the GPUs; the picture shows what its storage must give behind the cache.",
    ],
    byTier(answer, "What the job needs", Object.keys(answer.requirements), (id, tier) =>
      ofRequirement(answer, id, tier),
    ),
    byTier(answer, "What the job gets", [...predicted], (id, tier) => {
      const number = answer.predictions[tier]?.[id];
      return number && { ...ofNumber(answer, id, number), title: `${nameOf(id)} at ${nameOf(tier)}` };
    }),
  );
}

/**
 * @param {Recommendation} answer
 * @param {string} title
 * @param {string[]} ids
 * @param {(id: string, tier: Tier) => Explanation | undefined} explain
 */
function byTier(answer, title, ids, explain) {
  const columns = TIERS.map((tier) => ({
    title: nameOf(tier),
    class: tier === answer.tier ? "numeric chosen" : "numeric",
  }));
  const rows = ids.map((id) => {
    const cells = TIERS.map((tier) => explain(id, tier));
    return [nameOf(id), ...cells.map((cell) => (cell ? explained(cell) : h("span", { class: "muted" }, "not known")))];
  });
  return ids.length > 0 && table([title, ...columns], rows, { compact: true });
}
