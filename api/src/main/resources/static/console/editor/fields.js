import { TIERS } from "../text/names.js";

/**
 * @typedef {object} Field
 * @property {string} path its place in the spec
 * @property {string} label
 * @property {string} [example]
 * @property {string[]} [choices] all that it takes
 * @property {"presets" | "gpus" | "instanceTypes"} [listed] the part of the catalog that it takes
 * @property {boolean} [wide]
 *
 * @typedef {{title: string, stage?: string, fields: Field[]}} Group
 */

export const STAGES = ["preparation", "training", "fineTuning", "inference", "rag"];

const PRECISIONS = ["fp32", "bf16", "fp16", "fp8", "int8", "int4"];

/**
 * @param {string} stage
 * @returns {Field[]}
 */
const jobFields = (stage) => [
  { path: `${stage}.checkpoint.interval`, label: "Checkpoint every", example: "30m" },
  { path: `${stage}.checkpoint.mode`, label: "Save mode", choices: ["sync", "async"] },
  { path: `${stage}.epochs`, label: "Epochs", example: "3" },
  { path: `${stage}.duration`, label: "Duration", example: "30 days" },
];

/**
 * The fields that move an answer most. The rest are written in the spec's text.
 *
 * @type {Group[]}
 */
export const GROUPS = [
  {
    title: "Workload",
    fields: [
      { path: "name", label: "Name", example: "llama70", wide: true },
      { path: "tier", label: "Tier", choices: TIERS },
      { path: "provider", label: "Provider", choices: ["aws", "gcp", "azure", "nebius", "on-prem"] },
    ],
  },
  {
    title: "Model and data",
    fields: [
      { path: "model.preset", label: "Model", example: "llama-3.1-70b", listed: "presets" },
      { path: "model.parameters", label: "Parameters", example: "70B" },
      { path: "dataset.size", label: "Dataset size", example: "60 TB" },
      {
        path: "dataset.modality",
        label: "Modality",
        choices: ["text", "audio", "image", "multimodal", "video", "volumetric"],
      },
      { path: "dataset.files", label: "Files", example: "1.2M" },
      { path: "dataset.fileSize", label: "File size", example: "150 kB" },
    ],
  },
  {
    title: "Cluster",
    fields: [
      { path: "cluster.nodes", label: "Nodes", example: "16" },
      { path: "cluster.gpu", label: "GPU", example: "H100", listed: "gpus" },
      { path: "cluster.instanceType", label: "Instance type", example: "p5.48xlarge", listed: "instanceTypes" },
      { path: "cluster.gpuHourPrice", label: "USD a GPU-hour", example: "3.50" },
      { path: "cluster.network", label: "Network a node", example: "200 Gbps" },
      { path: "cluster.localNvme", label: "NVMe a node", example: "30 TB" },
    ],
  },
  {
    title: "Preparation",
    stage: "preparation",
    fields: [
      { path: "preparation.cpuNodes", label: "CPU nodes", example: "20" },
      { path: "preparation.deadline", label: "Deadline", example: "2 days" },
      { path: "preparation.expansion", label: "Prepared over raw size", example: "1.5" },
    ],
  },
  { title: "Training", stage: "training", fields: jobFields("training") },
  {
    title: "Fine-tuning",
    stage: "fineTuning",
    fields: [
      ...jobFields("fineTuning"),
      { path: "fineTuning.adapterParameters", label: "Adapter parameters", example: "42M" },
    ],
  },
  {
    title: "Inference",
    stage: "inference",
    fields: [
      { path: "inference.replicas", label: "Replicas", example: "20" },
      { path: "inference.startingTogether", label: "Starting together", example: "4" },
      { path: "inference.precision", label: "Precision", choices: PRECISIONS },
      { path: "inference.loadWithin", label: "Load within", example: "2m" },
    ],
  },
  {
    title: "Retrieval",
    stage: "rag",
    fields: [
      { path: "rag.vectors", label: "Vectors", example: "100M" },
      { path: "rag.dimensions", label: "Dimensions", example: "1024" },
      { path: "rag.queriesPerSecond", label: "Queries a second", example: "300" },
    ],
  },
];
