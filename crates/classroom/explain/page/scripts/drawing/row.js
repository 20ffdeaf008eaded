// A table as one row of cells, with the moves as arcs above it. Of a long table the row keeps the
// cells around those in use, and a map of the whole lies below.
import { svg } from "../dom.js";
import { drawTableMap } from "./map.js";
import {
  arrowAlong, boxAt, headAt, keyed, labelAbove, labelFontFor, largestFontThat, leastFont, movedTo, plainWidthOf, sumOf,
  textAt, usualFont, widestOf,
} from "./shapes.js";
/** @import {Num} from "../types.js" */
/** @import {Cell} from "./map.js" */
/** @import {Point, Size, Stroke} from "./shapes.js" */

/** @typedef {Cell & {note: Num}} RowCell */
/** A move between two cells, by their indices. @typedef {Stroke & {from: number, to: number, via: string}} Arc */
/**
 * @typedef {object} Row
 * @property {RowCell[]} cells
 * @property {RowCell[]} finished The cells as they end up, so that the layout keeps still.
 * @property {string[]} labels The names of a cell's lines.
 * @property {number[]} inUse The cells to keep in sight, the most needed first.
 * @property {Arc[]} arcs
 */

const CELL_LINES = /** @type {const} */ (["value", "cost", "note"]);
/** Lengths are in units of the font size, except that of a fold, which is in cells. */
const LINE_HEIGHT = 1.3;
const ARC_ROOM = 3.6;
const FOLD_WIDTH = 0.5;
/** Three moves, each into a stretch of its own, need about so many cells. */
const FEWEST_SLOTS = 9;

/** The cells in order, with −1 for each stretch that is left out. @param {number[]} kept @param {number} count */
function withFolds(kept, count) {
  const sorted = [...kept].sort((a, b) => a - b);
  const slots = sorted.flatMap((index, at) => (index > (sorted[at - 1] ?? -1) + 1 ? [-1, index] : [index]));
  return sorted.at(-1) === count - 1 ? slots : [...slots, -1];
}

/** @param {number} slot */
const slotWidth = (slot) => (slot < 0 ? FOLD_WIDTH : 1);

/** The cells nearest to those in use, as many as there is `room` for. @param {Row} row @param {number} room In cells. */
function slotsOf({ cells, inUse }, room) {
  /** @param {number} index */
  const remoteness = (index) => Math.min(...inUse.map((used, rank) => Math.abs(index - used) + rank / inUse.length));
  /** @type {number[]} */
  const kept = [];
  for (const index of [...cells.keys()].sort((a, b) => remoteness(a) - remoteness(b))) {
    if (kept.length && sumOf(withFolds([...kept, index], cells.length).map(slotWidth)) > room) break;
    kept.push(index);
  }
  return withFolds(kept, cells.length);
}

/** Up from one cell, across, and down to the other.
 * @param {Arc} arc @param {Point} from @param {number} toX @param {number} rise @param {number} font */
function drawArc(arc, { x, y }, toX, rise, font) {
  const corner = Math.min(0.6 * rise, Math.abs(toX - x) / 2, font);
  const turn = Math.sign(toX - x) * corner;
  const top = y - rise;
  const path = `M${x} ${y}V${top + corner}Q${x} ${top} ${x + turn} ${top}H${toX - turn}Q${toX} ${top} ${toX} ${top + corner}V${y - 0.3 * font}`;
  const label = labelAbove(arc.via, { x: (x + toX) / 2, y: top }, labelFontFor(0.9 * font), arc.look);
  return [arrowAlong(path, arc, font, headAt({ x: toX, y }, 0.75 * font, 90)), label];
}

/** @param {Row} row @param {Size} box */
export function drawRow(row, box) {
  const { cells, finished, labels, arcs } = row;
  const lines = CELL_LINES.slice(0, labels.length);
  const labelFont = labelFontFor(usualFont());
  const labelWidth = (Math.max(...labels.map(plainWidthOf)) + 0.6) * labelFont;
  const width = box.width - labelWidth;
  const wide = Math.max(2, 0.6 + widestOf(finished.flatMap((cell) => lines.map((line) => cell[line]))));
  const high = lines.length * LINE_HEIGHT + 0.4;

  /** @type {(largest: number, count: number, share: number) => number | undefined} */
  const fontFor = (largest, count, share) =>
    largestFontThat(largest, (font) => count * wide * font <= width && (high + ARC_ROOM) * font <= share * box.height);
  const foldedFont = fontFor(1.25 * usualFont(), FEWEST_SLOTS, 0.6) ?? leastFont();
  const wholeFont = fontFor(2 * usualFont(), cells.length, 1) ?? 0;
  const font = wholeFont >= 0.8 * foldedFont ? wholeFont : foldedFont;
  if (!cells.length || high * font > box.height) return [];

  const slots = slotsOf(row, width / (wide * font) + 0.01);
  const slotCount = sumOf(slots.map(slotWidth));
  const pitch = Math.min(width / slotCount, 1.4 * wide * font);
  const left = labelWidth + (width - slotCount * pitch) / 2;
  const hasMap = slots.includes(-1) && box.height > (high + ARC_ROOM + 1.5) * font;
  const mapHeight = hasMap ? Math.min(box.height - (high + ARC_ROOM) * font, (1.5 + cells.length / 20) * 1.3 * font) : 0;
  const arcRoom = Math.min(box.height - mapHeight - high * font, 1.6 * ARC_ROOM * font);
  const top = (box.height - mapHeight - high * font + arcRoom) / 2;
  const middle = top + (high * font) / 2;
  /** @param {number} at */
  const across = (at) => left + (sumOf(slots.slice(0, at).map(slotWidth)) + slotWidth(slots[at]) / 2) * pitch;
  /** @param {number} line */
  const down = (line) => middle + (line + 0.5 - lines.length / 2) * LINE_HEIGHT * font;

  const drawn = slots.map((index, at) => {
    const centre = { x: across(at), y: middle };
    if (index < 0) return textAt("⋯", centre, font, "heading");
    const texts = lines.map((line, place) => textAt(cells[index][line], { x: centre.x, y: down(place) }, font, line));
    const shape = boxAt(centre, { width: pitch - 0.18 * font, height: high * font - 2 }, 0.35 * font);
    return svg("g", { class: `cell ${cells[index].look}`, ...keyed(`cell ${index}`, centre) }, shape, ...texts);
  });

  const highest = arcRoom - 1.3 * labelFontFor(0.9 * font);
  const seen = highest < 0.8 * font ? [] : arcs.filter(({ from, to }) => slots.includes(from) && slots.includes(to));
  const drawnArcs = seen.flatMap((arc) => {
    // The arcs from one cell nest, the shortest innermost, so that none crosses another or its label.
    const fan = arcs.filter(({ from }) => from === arc.from).sort((a, b) => b.to - a.to || a.via.localeCompare(b.via));
    const outward = (fan.indexOf(arc) + 1) / fan.length;
    const storey = highest / Math.max(2, fan.length);
    const hasLabel = outward === 1 || storey >= 1.2 * labelFontFor(0.9 * font);
    const aside = (0.3 - 0.55 * (fan.length > 1 ? outward : 0.2)) * pitch;
    const [from, to] = [arc.from, arc.to].map((index) => across(slots.indexOf(index)));
    return drawArc({ ...arc, via: hasLabel ? arc.via : "" }, { x: from - aside, y: top }, to + aside / 2, storey * (fan.indexOf(arc) + 1), font);
  });

  const names = labels.map((label, line) => textAt(label, { x: left - 0.4 * labelFont, y: down(line) }, labelFont, "row-label"));
  const mapBox = { width: box.width, height: mapHeight - 0.4 * font };
  const map = hasMap ? drawTableMap(cells, row.inUse[0], widestOf(finished.map(({ cost }) => cost)), mapBox) : [];
  return [...names, ...drawn, ...drawnArcs, movedTo(map, { x: 0, y: box.height - mapBox.height }, "map")];
}
