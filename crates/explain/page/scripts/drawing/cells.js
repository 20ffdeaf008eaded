// The whole of a table or a grid. Its cells hold as much text as can be read, down to none.
import { svg } from "../dom.js";
import { boxAt, leastFont, textAt, usualFont, widestOf } from "./shapes.js";
/** @import {Num} from "../types.js" */
/** @import {Point, Size} from "./shapes.js" */

/** @typedef {{value: Num, cost: Num, note: string, look: string}} Cell */
/** @typedef {{row: number, column: number}} Spot */
/** A line between two cells, by their indices. @typedef {{from: number, to: number, look: string}} Tie */
/** @typedef {"value" | "cost" | "note"} Line */

/** The lines of text in a cell, from the most to the fewest. @type {Line[][]} */
const DETAILS = [["value", "cost", "note"], ["value", "cost"], ["cost"], []];
const LINE_HEIGHT = 1.25;
/** The arcs above a table of one row, in units of the font size. */
const ARC_ROOM = 3;

/**
 * The most detail that one of the `arrangements` can show, in the one that shows it largest.
 * @param {Cell[]} finished The cells as they end up, so that the layout keeps still.
 * @param {Spot[][]} arrangements @param {Size} box
 */
function layOutCells(finished, arrangements, box) {
  const largestFont = 1.45 * usualFont();
  const details = DETAILS.filter((lines) => !lines.includes("note") || finished.some(({ note }) => note));
  const layouts = details.map((lines) => {
    const wide = Math.max(2, 0.6 + Math.max(0, ...lines.map((line) => widestOf(finished.map((cell) => cell[line])))));
    const shape = lines.length > 1 ? { wide, high: lines.length * LINE_HEIGHT + 0.45 } : { wide: lines.length ? wide - 0.65 : 1.4, high: 1.4 };
    const fitted = arrangements.map((spots) => {
      const columns = 1 + Math.max(...spots.map(({ column }) => column));
      const rows = 1 + Math.max(...spots.map(({ row }) => row));
      const arcs = rows === 1 ? ARC_ROOM : 0;
      const font = Math.min(largestFont, box.width / columns / shape.wide, box.height / (rows * shape.high + arcs));
      const pitch = {
        width: Math.min(box.width / columns, 1.35 * shape.wide * font),
        height: Math.min((box.height - arcs * font) / rows, 1.15 * shape.high * font),
      };
      return { lines, spots, columns, rows, font, pitch, headroom: arcs * font };
    });
    // An earlier arrangement is the plainer, so a later one must be clearly larger.
    return fitted.reduce((best, other) => (other.font > 1.2 * best.font || (best.font < leastFont() && other.font > best.font) ? other : best));
  });
  return layouts.find(({ font }) => font >= leastFont()) ?? layouts[layouts.length - 1];
}

/** @param {Cell[]} cells @param {Cell[]} finished @param {Spot[][]} arrangements @param {Tie[]} ties @param {Size} box */
export function drawCells(cells, finished, arrangements, ties, box) {
  if (!cells.length) return [];
  const { lines, spots, columns, rows, font, pitch, headroom } = layOutCells(finished, arrangements, box);
  const gap = Math.min(0.18 * font, 0.12 * pitch.width);
  const size = { width: pitch.width - gap, height: pitch.height - gap };
  /** @param {number} index @returns {Point} */
  const centre = (index) => ({
    x: box.width / 2 + (spots[index].column + 0.5 - columns / 2) * pitch.width,
    y: (box.height + headroom) / 2 + (spots[index].row + 0.5 - rows / 2) * pitch.height,
  });

  const drawn = cells.map((cell, index) => {
    const { x, y } = centre(index);
    const texts = lines.map((line, at) => textAt(cell[line], { x, y: y + (at + 0.5 - lines.length / 2) * LINE_HEIGHT * font }, font, line));
    return svg("g", { class: `cell ${cell.look}${lines.length ? "" : " bare"}` }, boxAt({ x, y }, size, 0.15 * size.width), ...texts);
  });

  /** @param {Tie} tie */
  const line = ({ from, to, look }) => {
    const [a, b] = [centre(from), centre(to)];
    const top = a.y - size.height / 2;
    const rise = Math.min(1.9 * headroom, font + 0.35 * Math.abs(a.x - b.x));
    const d = rows === 1 ? `M${a.x} ${top}Q${(a.x + b.x) / 2} ${top - rise} ${b.x} ${top}` : `M${a.x} ${a.y}L${b.x} ${b.y}`;
    return svg("g", { class: `arrow ${look}` }, svg("path", { class: "shaft", d }));
  };
  // Across several rows a line would strike text out, and the colours say enough.
  return rows === 1 || !lines.length ? [...drawn, ...ties.map(line)] : drawn;
}
