// The whole of a tree, growing to the right. A deep one wraps like text, and a large one is dots.
import { svg } from "../dom.js";
import { PILL_HEIGHT, labelAt, leastFont, pillAt, pillWidth, textAt, usualFont, widestOf, widthOf } from "./shapes.js";
/** @import {Pill, Point, Size} from "./shapes.js" */

/**
 * @typedef {object} Twig
 * @property {number} parent Its index, or −1.
 * @property {number} placedBy The parent that it first had, which fixes its place.
 * @property {string} via The move from its parent.
 * @property {string} edge The look of that move.
 * @property {boolean} [isHidden] It keeps its place, but is not drawn yet.
 */
/** @typedef {Pill & Twig} TreeNode */

const MOST_BANDS = 14;
const BAND_GAP = 0.35;
const HEADING_HEIGHT = 1.6;

/** Each node goes in the column after its parent's, below those already there.
 * @param {TreeNode[]} nodes */
function spotsOf(nodes) {
  /** @type {{column: number, row: number}[]} */
  const spots = [];
  /** @type {number[]} */
  const freeRows = [];
  for (const node of nodes) {
    const column = (spots[node.placedBy]?.column ?? -1) + 1;
    const row = freeRows[column] ?? 0;
    freeRows[column] = row + 1;
    spots.push({ column, row });
  }
  return { spots, heights: freeRows };
}

/** Wraps the columns into `count` bands. @param {number[]} heights @param {number} count */
function bandsOf(heights, count) {
  const length = Math.ceil(heights.length / count);
  const tops = [0];
  for (let first = 0; first < heights.length; first += length) {
    tops.push(tops[tops.length - 1] + Math.max(...heights.slice(first, first + length)) + BAND_GAP);
  }
  return { length, tops, rows: tops[tops.length - 1] - BAND_GAP };
}

/** The most detail that can be read, in the number of bands that shows it largest.
 * @param {TreeNode[]} finished @param {Size} box @param {number} headingWidth 0 for no headings. */
function layOutTree(finished, box, headingWidth) {
  const { spots, heights } = spotsOf(finished);
  const value = Math.max(PILL_HEIGHT, widestOf(finished.map((node) => node.value)) + 0.9);
  const noted = value + (finished.some((node) => node.note !== undefined) ? widestOf(finished.map((node) => node.note)) + 0.8 : 0);
  const details = [
    { has: "moves", wide: Math.max(headingWidth, noted + widestOf(finished.map((node) => node.via)) + 1.8), high: 2 },
    { has: "notes", wide: noted + 0.7, high: 1.8 },
    { has: "values", wide: value + 0.35, high: 1.7 },
    { has: "dots", wide: 1, high: 1 },
  ];
  const wrappings = Array.from({ length: Math.min(MOST_BANDS, heights.length) }, (_, less) => bandsOf(heights, less + 1));
  const layouts = details.map(({ has, wide, high }) => {
    const fitted = wrappings.map((bands) => {
      const heading = headingWidth && has === "moves" ? HEADING_HEIGHT : 0;
      const font = Math.min(1.25 * usualFont(), box.width / bands.length / wide, box.height / (bands.rows * high + heading));
      const pitch = {
        width: Math.min(box.width / bands.length, 9 * usualFont() + wide * font / 2),
        height: Math.min((box.height - heading * font) / bands.rows, 3.2 * usualFont()),
      };
      return { has, bands, font, pitch, spots, headroom: heading * font };
    });
    // Wrapping is harder to follow, so it is for when nothing less can be read.
    const plainest = has === "dots" ? undefined : fitted.find(({ font }) => font >= leastFont());
    return plainest ?? fitted.reduce((best, other) => (other.font > 1.2 * best.font ? other : best));
  });
  const readable = layouts.filter(({ has, font }) => has !== "dots" && font >= leastFont());
  return readable.find(({ bands }) => bands.tops.length === 2) ?? readable.at(-2) ?? readable[0] ?? layouts[layouts.length - 1];
}

/**
 * @param {TreeNode[]} nodes
 * @param {TreeNode[]} finished The nodes of the last frame, so that the layout keeps still.
 * @param {Size} box
 * @param {(column: number) => string} [heading]
 */
export function drawTree(nodes, finished, box, heading) {
  if (!nodes.length) return [];
  const { has, bands, font, pitch, spots, headroom } = layOutTree(finished, box, heading ? widthOf(heading(10)) : 0);
  /** @param {number} index */
  const bandOf = (index) => Math.floor(spots[index].column / bands.length);
  /** @param {number} column */
  const across = (column) => box.width / 2 + ((column % bands.length) + 0.5 - bands.length / 2) * pitch.width;
  /** @param {number} index @returns {Point} */
  const centre = (index) => ({
    x: across(spots[index].column),
    y: (box.height + headroom) / 2 + (bands.tops[bandOf(index)] + spots[index].row + 0.5 - bands.rows / 2) * pitch.height,
  });
  const pills = nodes.map((node) => (has === "values" ? { ...node, note: undefined } : node));
  /** @param {number} index */
  const halfWidth = (index) => (has === "dots" ? 0 : (pillWidth(pills[index]) * font) / 2);

  const edges = nodes.flatMap(({ parent, via, edge, isHidden }, index) => {
    if (parent < 0 || isHidden) return [];
    const from = { x: centre(parent).x + halfWidth(parent), y: centre(parent).y };
    const to = { x: centre(index).x - halfWidth(index), y: centre(index).y };
    const wraps = bandOf(parent) !== bandOf(index);
    const half = pitch.width / 2;
    // A label stands just before its node, where no other label can be.
    const labelFont = Math.max(leastFont(), 0.8 * font);
    const hasLabel = has === "moves" && via && !wraps && to.x > from.x;
    const bend = to.x - (hasLabel ? (widthOf(via) + 0.6) * labelFont : 0);
    const d = wraps
      ? `M${from.x} ${from.y}H${centre(parent).x + half}M${centre(index).x - half} ${to.y}H${to.x}`
      : `M${from.x} ${from.y}L${bend} ${to.y}H${to.x}`;
    const line = svg("g", { class: `arrow ${edge}` }, svg("path", { class: "shaft", d }));
    return [{ line, labels: hasLabel ? [labelAt(via, { x: (bend + to.x) / 2, y: to.y }, labelFont, edge)] : [] }];
  });

  const drawn = pills.flatMap((pill, index) => {
    if (pill.isHidden) return [];
    const { x, y } = centre(index);
    if (has !== "dots") return pillAt(pill, { x: x - halfWidth(index), y }, font);
    const radius = Math.max(1.2, 0.36 * font) + (pill.look.includes("current") ? 2.5 : 0);
    return svg("g", { class: `node bare ${pill.look}` }, svg("circle", { cx: x, cy: y, r: radius }));
  });

  const columns = new Set(headroom && bands.tops.length === 2 ? nodes.map((_, index) => spots[index].column) : []);
  const headingY = centre(0).y - pitch.height / 2 - headroom / 2;
  const headings = [...columns].map((column) => textAt(heading?.(column) ?? "", { x: across(column), y: headingY }, leastFont(), "heading"));
  return [...headings, ...edges.map(({ line }) => line), ...edges.flatMap(({ labels }) => labels), ...drawn];
}
