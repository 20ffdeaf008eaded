// Draws values as nodes on a grid, with labelled arrows between them.
import { svg } from "./dom.js";
import { arrow, canvas, textScale } from "./drawing.js";

/**
 * @typedef {object} GraphNode
 * @property {number} value
 * @property {number} column
 * @property {number} row
 * @property {Set<string>} looks
 * @property {string} [note] Shown below it.
 * @property {GraphNode} [parent]
 * @property {string} [via] The move from its parent.
 */

const GRID = { column: 80, row: 62, radius: 18, left: 42, top: 50 };

/** @param {{column: number, row: number}} node */
const centre = (node) => ({ x: GRID.left + node.column * GRID.column, y: GRID.top + node.row * GRID.row });

/** @param {GraphNode} from @param {GraphNode} to @param {string} label @param {string} look */
export function edge(from, to, label, look) {
  const [a, b] = [centre(from), centre(to)];
  // An arrow that does not lead to the next column bows out, clear of the nodes between.
  const bow = to.column === from.column + 1 ? 0 : 0.7 * GRID.column;
  const bend = { x: (a.x + b.x) / 2 + (a.y === b.y ? 0 : bow), y: (a.y + b.y) / 2 - (a.y === b.y ? bow : 0) };
  /** @param {import("./drawing.js").Point} point */
  const rim = (point) => {
    const share = (GRID.radius + 2) / Math.hypot(bend.x - point.x, bend.y - point.y);
    return { x: point.x + (bend.x - point.x) * share, y: point.y + (bend.y - point.y) * share };
  };
  return arrow(rim(a), bend, rim(b), label, look);
}

/** @param {GraphNode} node */
function nodeElement(node) {
  const { x, y } = centre(node);
  const corner = node.looks.has("hit") ? 4 : GRID.radius;
  return svg(
    "g",
    { class: `node ${[...node.looks].join(" ")}`, transform: `translate(${x} ${y})` },
    svg("rect", { x: -GRID.radius, y: -GRID.radius, width: 2 * GRID.radius, height: 2 * GRID.radius, rx: corner }),
    svg("text", { class: "value" }, String(node.value)),
    svg("text", { class: "note", y: GRID.radius + 10 }, node.note ?? ""),
  );
}

/** @param {number} column @param {string} text */
export const columnHeading = (column, text) =>
  svg("text", { class: "heading", x: centre({ column, row: 0 }).x, y: 14 }, text);

/**
 * @param {GraphNode[]} nodes
 * @param {GraphNode[]} finished The nodes of the last frame, so that the picture keeps one size.
 * @param {{width: number, height: number}} box
 * @param {Element[]} extras
 */
export function drawGraph(nodes, finished, box, extras = []) {
  const edges = nodes.flatMap((node) => {
    const { parent, via = "", looks } = node;
    const look = ["wrong", "on-path", "hit"].find((name) => looks.has(name)) ?? "plain";
    return parent ? [edge(parent, node, via, look)] : [];
  });
  const corner = centre({
    column: Math.max(0, ...finished.map((node) => node.column)),
    row: Math.max(0, ...finished.map((node) => node.row)),
  });
  const size = { width: corner.x + GRID.left, height: corner.y + 44 };
  return canvas(size, box, textScale(), [...edges, ...nodes.map(nodeElement), ...extras]);
}
