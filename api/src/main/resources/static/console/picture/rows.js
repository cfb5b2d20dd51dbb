import { exact } from "../text/units.js";

/**
 * @typedef {object} Row
 * @property {string} role
 * @property {RolePlacement} placement
 * @property {Compute} compute the nodes that use it
 *
 * @typedef {{title: string, nodes: number | undefined, lines: string[]}} Compute
 */

/**
 * One row for each role, in the order that data passes through the stages, with a stage's like storage together.
 *
 * @param {Recommendation} answer
 * @returns {Row[]}
 */
export function rowsOf(answer) {
  const placed = stagesOf(answer).map(([compute, roles]) =>
    roles.flatMap((role) => (answer.placements[role] ? { role, placement: answer.placements[role], compute } : [])),
  );
  return placed.flatMap((rows) => {
    const kinds = new Set(rows.map((row) => row.placement.storageKind));
    return [...kinds].flatMap((kind) => rows.filter((row) => row.placement.storageKind === kind));
  });
}

/**
 * Splits rows into runs of neighbours that have something in common.
 *
 * @template T
 * @param {T[]} rows
 * @param {(row: T) => unknown} shared
 */
export function runsOf(rows, shared) {
  /** @type {{first: T, last: T}[]} */
  const runs = [];
  for (const row of rows) {
    const run = runs.at(-1);
    if (run && shared(run.first) === shared(row)) {
      run.last = row;
    } else {
      runs.push({ first: row, last: row });
    }
  }
  return runs;
}

/**
 * @param {Recommendation} answer
 * @returns {[Compute, Role[]][]}
 */
function stagesOf({ spec, figures, assumptions }) {
  const gpu = spec.cluster?.gpu ?? assumptions.find((it) => it.field === "cluster.gpu")?.value ?? "GPU";
  const gpus = figures.gpus && `${exact(figures.gpus.value)} × ${gpu}`;
  const job = compute(spec.fineTuning ? "Fine-tuning" : "Training", spec.cluster?.nodes, "GPU node", gpus);
  /** @type {[boolean, Compute, Role[]][]} */
  const stages = [
    [!!spec.preparation, compute("Preparation", spec.preparation?.cpuNodes, "CPU node"), ["preparation"]],
    [!!(spec.training ?? spec.fineTuning), job, ["checkpoints", "dataset"]],
    [!!spec.inference, compute("Inference", figures.servingNodes?.value, "GPU node"), ["weights", "results"]],
    [!!spec.rag, compute("Retrieval", undefined, "search node"), ["vectorIndex"]],
  ];
  const owner = stages.find(([used, nodes]) => used && nodes === job) ?? stages.find(([used]) => used);
  owner?.[2].push("archive");
  return stages.map(([, nodes, roles]) => [nodes, roles]);
}

/**
 * @param {string} title
 * @param {number | string | undefined} count
 * @param {string} noun
 * @param {string} [detail]
 * @returns {Compute}
 */
function compute(title, count, noun, detail) {
  const nodes = count === undefined ? undefined : Number(count);
  const counted = nodes === undefined ? `${noun}s` : `${exact(nodes)} ${noun}${nodes === 1 ? "" : "s"}`;
  return { title, nodes, lines: detail ? [counted, detail] : [counted] };
}
