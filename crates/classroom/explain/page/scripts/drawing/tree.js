// Draws a tree, or two that grow toward each other. What is still to come is an empty outline.
import { drawSquares } from "./map.js";
import { arrowAlong, labelAbove, labelFontFor, leastFont, movedTo, pillAround, pillWidth, plainWidthOf, textAt, usualFont } from "./shapes.js";
import { TREE_HEADING, planTree } from "./treeplan.js";
/** @import {Point, Size} from "./shapes.js" */
/** @import {Tree, TreePlan} from "./treeplan.js" */

/** Each column's name, or only every second or third if the names would run together.
 * @param {Tree} tree @param {TreePlan} plan @param {number} width @param {(x: number) => number} across */
function headingsOf({ heading }, { columns, headingY }, width, across) {
  if (!heading) return [];
  const font = leastFont();
  const middles = columns.map(({ left, right }) => (left + right) / 2);
  const pitch = Math.min(width, ...middles.slice(1).map((x, at) => x - middles[at]));
  const stride = Math.ceil(Math.max(1, ...columns.map(({ depth }) => ((plainWidthOf(heading(depth)) + 1.6) * font) / pitch)));
  return columns.map(({ depth }, at) => {
    const text = at % stride ? "" : heading(depth);
    const half = (plainWidthOf(text) * font) / 2;
    return textAt(text, { x: across(Math.min(Math.max(middles[at], half), width - half)), y: headingY }, font, "heading");
  });
}

/** @param {Tree} tree @param {TreePlan} plan @param {Size} box
 * @param {{hidesWhatIsToCome: boolean, isMirrored?: boolean}} manner */
function drawPlannedTree(tree, plan, box, { hidesWhatIsToCome, isMirrored }) {
  const { nodes } = tree;
  const { font, columns } = plan;
  /** @param {number} x */
  const across = (x) => (isMirrored ? box.width - x : x);
  const places = new Map(columns.flatMap((column) => column.places.map(({ index, y }) => [index, { column, y }])));
  const folded = new Set(nodes.filter((node, index) => !node.isToCome && !places.has(index)).map(({ parent }) => parent));
  /** @param {number} index */
  const isUnseen = (index) => nodes[index].isToCome && (hidesWhatIsToCome || nodes[index].isSecret);
  /** @param {number} index */
  const pillOf = (index) => {
    const node = nodes[index];
    const key = `${isMirrored ? "mirrored" : "node"} ${index} ${node.value}`;
    return node.isToCome ? { value: "", look: "to-come", key } : { ...node, key, isFolded: folded.has(index) };
  };

  /** @type {Point | undefined} */
  let meeting;
  const parts = [...places].flatMap(([index, { column, y }]) => {
    const { parent, via, edge, isToCome } = nodes[index];
    if (isUnseen(index)) return [];
    const middle = (column.left + column.right) / 2;
    const end = middle - (pillWidth(pillOf(index)) * font) / 2;
    const pill = pillAround(pillOf(index), { x: across(middle), y }, font);
    const from = places.get(parent);
    if (pillOf(index).look.includes("meeting")) meeting = { x: across(middle), y };
    if (parent < 0) return { pill, lines: [] };
    if (!from) return { pill, lines: [arrowAlong(`M${across(column.left - 0.9 * font)} ${y}H${across(end)}`, { look: "cut" }, font)] };

    // Every edge has bent by the time that the labels begin, so none runs through a label.
    const start = (from.column.left + from.column.right + pillWidth(pillOf(parent)) * font) / 2;
    const [out, bent] = [from.column.right, column.left - column.labelWidth].map(across);
    const path = `M${across(start)} ${from.y}H${out}C${(out + bent) / 2} ${from.y} ${(out + bent) / 2} ${y} ${bent} ${y}H${across(end)}`;
    const line = arrowAlong(path, { ...(isToCome ? { look: "to-come" } : edge), key: "edge" }, font);
    const label = labelAbove(via, { x: across(column.left - column.labelWidth / 2), y }, labelFontFor(font), edge.look);
    return { pill, lines: column.labelWidth && !isToCome ? [line, label] : [line] };
  });
  const named = columns.filter((column) => column.places.some(({ index }) => !isUnseen(index)));
  const headings = headingsOf(tree, { ...plan, columns: named }, box.width, across);
  return { drawn: [...headings, ...parts.flatMap(({ lines }) => lines), ...parts.map(({ pill }) => pill)], meeting };
}

/** @param {Tree} tree @param {Size} box @param {boolean} hidesWhatIsToCome An outline might answer a question. */
export const drawTree = (tree, box, hidesWhatIsToCome) =>
  tree.nodes.length ? drawPlannedTree(tree, planTree(tree, box), box, { hidesWhatIsToCome }).drawn : [];

/** Every node so far: where their values could not be read, as squares under the longest of `captions` that fits.
 * @param {Tree} tree @param {Size} box @param {boolean} hidesWhatIsToCome @param {string[]} captions */
export function drawWholeTree(tree, box, hidesWhatIsToCome, captions) {
  const { nodes } = tree;
  if (!nodes.length || planTree(tree, box).columns.flatMap(({ places }) => places).length === nodes.length) return drawTree(tree, box, hidesWhatIsToCome);
  // The nodes are in the order of the calls, so each that is not its parent's first begins a row.
  /** @type {Point[]} */
  const spots = [];
  nodes.forEach(({ parent }, at) => spots.push(at ? { x: spots[parent].x + 1, y: spots[at - 1].y + Number(parent !== at - 1) } : { x: 0, y: 0 }));
  const top = TREE_HEADING * leastFont();
  const [across, down] = [box.width / (1 + Math.max(...spots.map(({ x }) => x))), (box.height - top) / (1 + spots[spots.length - 1].y)];
  const centres = spots.map(({ x, y }) => ({ x: (x + 0.5) * across, y: top + (y + 0.5) * down }));
  const made = nodes.filter(({ isToCome }) => !isToCome);
  const edges = made.slice(1).map(({ parent }, at) => `M${centres[parent].x} ${centres[parent].y}L${centres[at + 1].x} ${centres[at + 1].y}`);
  const side = Math.max(3, Math.min(1.4 * usualFont(), 0.6 * across, 1.4 * down));
  const caption = captions.find((text) => plainWidthOf(text) * leastFont() <= box.width) ?? "";
  return [textAt(caption, { x: 0, y: top / 2 }, leastFont(), "caption"), arrowAlong(edges.join(""), { look: "" }, side), ...drawSquares(made, centres.slice(0, made.length), side)];
}

/** The second tree grows from the right. @param {Tree[]} trees @param {Size} box @param {boolean} hidesWhatIsToCome */
export function drawFacingTrees(trees, box, hidesWhatIsToCome) {
  const gap = 1.5 * leastFont();
  const half = { width: (box.width - gap) / 2, height: box.height };
  const font = Math.min(...trees.map((tree) => planTree(tree, half).font));
  const [left, right] = trees.map((tree, side) => drawPlannedTree(tree, planTree(tree, half, font), half, { hidesWhatIsToCome, isMirrored: side === 1 }));
  const shift = half.width + gap;
  const between = left.meeting && right.meeting
    ? arrowAlong(`M${left.meeting.x} ${left.meeting.y}H${half.width}L${shift} ${right.meeting.y}h${right.meeting.x}`, { look: "meeting" }, font)
    : arrowAlong(`M${box.width / 2} 0V${box.height}`, { look: "divider" }, font);
  return [between, movedTo(left.drawn, { x: 0, y: 0 }), movedTo(right.drawn, { x: shift, y: 0 })];
}
