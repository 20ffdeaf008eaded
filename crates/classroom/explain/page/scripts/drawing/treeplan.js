// Where the nodes of a tree go. It grows to the right, with each parent level with its children.
// A tree too large to be read is folded: only the part around the node in hand is kept.
import { PILL_HEIGHT, labelFontFor, largestFontThat, leastFont, pillWidth, spanAround, sumOf, usualFont, widestOf } from "./shapes.js";
/** @import {Num} from "../types.js" */
/** @import {Pill, Size, Stroke} from "./shapes.js" */

/**
 * @typedef {object} Twig
 * @property {number} parent Its index, which is less than the node's own, or −1.
 * @property {string} via The move from its parent.
 * @property {Stroke} edge How that move is drawn.
 * @property {Num} [lastNote] The note that it ends up with, for which room is kept.
 * @property {boolean} [isToCome] It has its place already, so that the layout keeps still.
 * @property {boolean} [isSecret] Until it comes, not even its outline is drawn.
 */
/** @typedef {Pill & Twig} TreeNode */
/**
 * @typedef {object} Tree
 * @property {TreeNode[]} nodes
 * @property {number} focus The index of the node to keep in sight.
 * @property {(depth: number) => string} [heading]
 * @property {boolean} [keepsOneBranch] When folded, it shows no more than one ancestor's subtree.
 */

/** Lengths are in units of the font size. */
export const TREE_HEADING = 1.5;
const TREE_ROW = PILL_HEIGHT + 0.2;
const CURVE_ROOM = 1;
/** Beside a folded tree, for the lines that lead out of sight and the cards behind a node. */
const FOLD_MARGIN = 1.6;
/** A branch of calls is mostly finished work, of which more would only crowd the picture. */
const MOST_IN_A_BRANCH = 16;

/** The indices of the nodes at each depth. @param {TreeNode[]} nodes */
export function levelsOf(nodes) {
  /** @type {number[][]} */
  const levels = [];
  /** @type {number[]} */
  const depths = [];
  nodes.forEach(({ parent }, index) => {
    depths[index] = parent < 0 ? 0 : depths[parent] + 1;
    (levels[depths[index]] ??= []).push(index);
  });
  return levels;
}

/** The node and its ancestors, from the root down. @param {TreeNode[]} nodes @param {number} index */
function lineTo(nodes, index) {
  const line = [];
  for (let at = index; at >= 0; at = nodes[at].parent) line.unshift(at);
  return line;
}

/** In each of the `depths`, the nodes nearest to the focus, up to `rows` of them.
 * @param {Tree} tree @param {number[][]} levels @param {number[]} depths @param {number} rows */
function nearestIn({ nodes, focus, keepsOneBranch }, levels, depths, rows) {
  const line = lineTo(nodes, focus);
  /** @type {number[]} */
  const distances = [];
  nodes.forEach(({ parent, look, isToCome }, index) => {
    const isOnTheWay = look.includes("on-path") || (keepsOneBranch && look.includes("waiting"));
    const step = isToCome ? 1.5 : isOnTheWay ? 0.1 : 1;
    distances[index] = line.includes(index) ? line.length - 1 - line.indexOf(index) : distances[parent] + step;
  });

  /** @type {number[][]} */
  const kept = [];
  for (const depth of depths) {
    const before = kept.at(-1);
    const mayStay = (/** @type {number} */ index) => {
      const { parent, isToCome } = nodes[index];
      if (!before) return keepsOneBranch ? index === line[depth] : !isToCome || index === line[depth];
      return before.includes(parent) && (!nodes[parent].isToCome || parent === focus);
    };
    kept.push(levels[depth].filter(mayStay).sort((a, b) => distances[a] - distances[b]).slice(0, rows));
  }
  if (!keepsOneBranch) return kept;
  const nearest = kept.flat().map((index) => distances[index]).sort((a, b) => a - b);
  const reach = nearest[MOST_IN_A_BRANCH] ?? Infinity;
  return kept.map((column) => column.filter((index) => distances[index] < reach || line.includes(index) || line.includes(nodes[index].parent)));
}

/** The places nearest to the `wishes` that keep their order and are a row apart. @param {number[]} wishes */
function spread(wishes) {
  /** Runs of neighbours that push each other, each with the mean of its shifts. @type {{shift: number, count: number}[]} */
  const runs = [];
  wishes.forEach((wish, at) => {
    let run = { shift: wish - at, count: 1 };
    for (let last = runs.at(-1); last && last.shift > run.shift; last = runs.at(-1)) {
      runs.pop();
      const count = last.count + run.count;
      run = { shift: (last.shift * last.count + run.shift * run.count) / count, count };
    }
    runs.push(run);
  });
  return runs.flatMap(({ shift, count }) => Array(count).fill(shift)).map((shift, at) => shift + at);
}

/** Each node's row, from 0 to less than `room`. @param {TreeNode[]} nodes @param {number[][]} columns @param {number} room */
function rowsOf(nodes, columns, room) {
  /** @type {Map<number, number>} */
  const rows = new Map();
  /** @param {number} index */
  const parentRow = (index) => rows.get(nodes[index].parent) ?? 0;
  const ordered = columns.map((column) => {
    const inOrder = [...column].sort((a, b) => parentRow(a) - parentRow(b) || a - b);
    spread(inOrder.map(parentRow)).forEach((row, at) => rows.set(inOrder[at], row));
    return inOrder;
  });

  // A tree that leans too far is pressed into the room.
  const top = Math.min(...rows.values());
  const squeeze = Math.min(1, (room - 1) / (Math.max(...rows.values()) - top || 1));
  for (const column of ordered) {
    const wishes = column.map((index) => ((rows.get(index) ?? 0) - top) * squeeze);
    spread(wishes).forEach((row, at) => rows.set(column[at], Math.min(Math.max(row, at), room - column.length + at)));
  }
  return rows;
}

/** The whole tree if it can be read, with its moves named if there is room, and else a part of it.
 * @param {Tree} tree @param {Size} box @param {number} largestFont */
export function planTree(tree, box, largestFont = 1.8 * usualFont()) {
  const { nodes, focus, heading } = tree;
  const levels = levelsOf(nodes);
  /** @type {(level: number[], part: (node: TreeNode) => Num | undefined) => string} */
  const longest = (level, part) => level.map((index) => String(part(nodes[index]) ?? "")).reduce((a, b) => (b.length > a.length ? b : a));
  const pillWidths = levels.map((level) =>
    pillWidth({ value: longest(level, (node) => node.value), note: longest(level, (node) => node.lastNote) || undefined, look: "" }),
  );
  const viaWidths = levels.map((level) => widestOf(level.map((index) => nodes[index].via)) + 0.3);
  const headroom = heading ? TREE_HEADING * leastFont() : 0;

  /** The room before a column, for the edges and their labels. @type {(depth: number, font: number, hasLabels: boolean) => number} */
  const gapBefore = (depth, font, hasLabels) => CURVE_ROOM * font + (hasLabels ? viaWidths[depth] * labelFontFor(font) : 0);
  /** @type {(first: number, last: number, font: number, hasLabels: boolean) => number} */
  const widthFrom = (first, last, font, hasLabels) =>
    sumOf(pillWidths.slice(first, last + 1).map((width, at) => width * font + (at ? gapBefore(first + at, font, hasLabels) : 0)));
  /** @param {number} font */
  const roomAt = (font) => (box.height - headroom) / (TREE_ROW * font);

  /** @type {(depths: number[], columns: number[][], font: number, hasLabels: boolean, margin: number) => TreePlan} */
  const planned = (depths, columns, font, hasLabels, margin) => {
    const [first, last] = [depths[0], depths[depths.length - 1]];
    const spare = box.width - margin - widthFrom(first, last, font, hasLabels);
    const stretch = Math.min(4 * font, spare / Math.max(1, depths.length - 1));
    const left = 0.6 * margin + (spare - stretch * (depths.length - 1)) / 2;
    const rows = rowsOf(nodes, columns, roomAt(font));
    const height = Math.max(...rows.values()) + 1;
    const pitch = Math.min((box.height - headroom) / height, 2.2 * TREE_ROW * font);
    const top = (box.height + headroom - height * pitch) / 2;
    return {
      font,
      headingY: top - headroom / 2,
      columns: depths.map((depth, at) => {
        const right = left + widthFrom(first, depth, font, hasLabels) + at * stretch;
        const places = columns[at].map((index) => ({ index, y: top + ((rows.get(index) ?? 0) + 0.5) * pitch }));
        const labelWidth = hasLabels && at ? viaWidths[depth] * labelFontFor(font) : 0;
        return { depth, left: right - pillWidths[depth] * font, right, labelWidth, places };
      }),
    };
  };

  const tallest = Math.max(...levels.map((level) => level.length));
  for (const hasLabels of [true, false]) {
    const font = largestFontThat(largestFont, (font) => widthFrom(0, levels.length - 1, font, hasLabels) <= box.width && tallest <= roomAt(font));
    if (font) return planned([...levels.keys()], levels, font, hasLabels, 0);
  }

  const font = Math.max(leastFont(), Math.min(largestFont, usualFont(), box.width / 40, box.height / 12));
  const margin = FOLD_MARGIN * font;
  const depth = lineTo(nodes, focus).length - 1;
  if (roomAt(font) < 1 || widthFrom(depth, depth, font, false) + margin > box.width) return { font, headingY: 0, columns: [] };
  /** @param {boolean} hasLabels */
  const depthsWith = (hasLabels) => spanAround(depth, levels.length, (first, last) => widthFrom(first, last, font, hasLabels) + margin <= box.width);
  const hasLabels = depthsWith(true).length >= 3;
  const depths = depthsWith(hasLabels);
  return planned(depths, nearestIn(tree, levels, depths, Math.floor(roomAt(font))), font, hasLabels, margin);
}

/** @typedef {{depth: number, left: number, right: number, labelWidth: number, places: {index: number, y: number}[]}} Column */
/** @typedef {{font: number, headingY: number, columns: Column[]}} TreePlan */
