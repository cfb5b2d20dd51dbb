import { svg } from "../ui/dom.js";

const SERVERS_OF_AN_UNKNOWN_CLUSTER = 3;
const SERVER_PITCH = 17;
const ARROW_HEAD = 9;

const DISK = "M3 6c0-4 18-4 18 0v12c0 4-18 4-18 0zM3 6c0 4 18 4 18 0M3 12c0 4 18 4 18 0";
const BUCKET = "M3 6c0-4 18-4 18 0l-2.5 13c-1 3-12 3-13 0zM3 6c0 4 18 4 18 0";

/** Outlines on a square of 24. */
const ICONS = new Map([
  ["shared-filesystem", "M2 5h7l2 3h11v12H2zM2 12h20"],
  ["object-storage", BUCKET],
  ["object-storage-with-nvme-cache", `${BUCKET}M13 11l-3 4h4l-3 4`],
  ["local-nvme", "M2 7h20v10H2zM6 10h4v4H6zM13 10h4v4h-4zM6 17v3M10 17v3M14 17v3M18 17v3"],
]);

/**
 * @param {string} kind of storage
 * @param {number} x
 * @param {number} y
 */
export function storageIcon(kind, x, y) {
  return svg("path", { class: "icon", d: ICONS.get(kind) ?? DISK, transform: `translate(${x} ${y}) scale(0.85)` });
}

/**
 * A stack of as many of the servers as fit.
 *
 * @param {number | undefined} nodes
 * @param {number} x
 * @param {number} middle
 * @param {number} room the height that it may take
 */
export function servers(nodes, x, middle, room) {
  const shown = Math.min(nodes ?? SERVERS_OF_AN_UNKNOWN_CLUSTER, Math.floor(room / SERVER_PITCH));
  return Array.from({ length: shown }, (_, index) => {
    const y = middle + (index - shown / 2) * SERVER_PITCH + 2;
    const chips = [0, 1, 2, 3].map((chip) =>
      svg("rect", { class: "processor", x: x + 5 + chip * 8, y: y + 4, width: 5, height: 5, rx: 1 }),
    );
    return [svg("rect", { class: "server", x, y, width: 46, height: 13, rx: 3 }), chips];
  });
}

/**
 * @param {number} from
 * @param {number} to
 * @param {number} y
 * @param {number} weight
 */
export function arrow(from, to, y, weight) {
  const neck = to - Math.sign(to - from) * ARROW_HEAD;
  const spread = 4 + weight / 2;
  return [
    svg("line", { x1: from, x2: neck, y1: y, y2: y, "stroke-width": weight }),
    svg("polygon", { points: `${to},${y} ${neck},${y - spread} ${neck},${y + spread}` }),
  ];
}
