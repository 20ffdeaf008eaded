// A whole table or grid in small, under or beside the part of it that is drawn large.
import { svg } from "../dom.js";
import { boxAt, largestFontThat, leastFont, plainWidthOf, spanAround, textAt, usualFont, widestOf } from "./shapes.js";
/** @import {Num} from "../types.js" */
/** @import {Point, Size} from "./shapes.js" */

/** @typedef {{value: Num, cost: Num, look: string}} Cell */
/** @typedef {{row: number, column: number}} Spot */

const ROW_LENGTHS = [10, 20, 25, 30, 40, 50];
/** In units of the font size. */
const MAP_ROW_HEIGHT = 1.45;
const MAP_GAP = 0.45;

/** @param {Spot[]} spots */
export const extentOf = (spots) => ({
  rows: 1 + Math.max(...spots.map(({ row }) => row)),
  columns: 1 + Math.max(...spots.map(({ column }) => column)),
});

/** Squares in the cells' colours, with no text. @param {{look: string}[]} cells @param {Point[]} centres @param {number} side */
export function drawSquares(cells, centres, side) {
  /** @param {Point} centre */
  const square = ({ x, y }) => `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`;
  // One shape for each colour is much quicker to draw than a thousand squares.
  return [...new Set(cells.map(({ look }) => look))].map((look) => {
    const d = centres.filter((_, index) => cells[index].look === look).map(square).join("");
    return svg("path", { class: `squares ${look}`, d });
  });
}

/** A grid as squares. @param {({look: string} & Spot)[]} cells @param {Size} box */
export function drawMap(cells, box) {
  const { rows, columns } = extentOf(cells);
  const pitch = Math.min(usualFont(), box.width / columns, box.height / rows);
  const left = (box.width - (columns - 1) * pitch) / 2;
  const top = (box.height - (rows - 1) * pitch) / 2;
  return drawSquares(cells, cells.map(({ row, column }) => ({ x: left + column * pitch, y: top + row * pitch })), 0.82 * pitch);
}

/** A table in rows, each named by its values and holding their costs. Where not all rows fit, those far from the
 * `focus` are folded. @param {Cell[]} cells @param {number} focus @param {number} costWidth At a font size of 1. @param {Size} box */
export function drawTableMap(cells, focus, costWidth, box) {
  const labelWidth = (2 * widestOf(cells.map(({ value }) => value)) + plainWidthOf("– ")) * leastFont();
  /** @type {(length: number, font: number) => boolean} */
  const fitsAcross = (length, font) => labelWidth + length * (costWidth + MAP_GAP) * font <= box.width;
  /** @type {(rows: number, font: number) => boolean} */
  const fitsDown = (rows, font) => rows * MAP_ROW_HEIGHT * font <= box.height;
  const lengths = ROW_LENGTHS.map((length) => Math.min(length, cells.length)).filter((length) => fitsAcross(length, leastFont()));
  const fonts = lengths.map(
    (length) => largestFontThat(0.9 * usualFont(), (font) => fitsAcross(length, font) && fitsDown(Math.ceil(cells.length / length), font)) ?? 0,
  );
  const length = lengths[fonts.lastIndexOf(Math.max(...fonts))];
  const font = Math.max(leastFont(), ...fonts);
  const across = 10 * Math.ceil(Math.sqrt((cells.length * box.width) / box.height) / 10);
  if (!length || !(fonts.some(Boolean) || fitsDown(3, font))) return drawMap(cells.map(({ look }, at) => ({ look, row: Math.floor(at / across), column: at % across })), box);

  const rows = spanAround(Math.floor(focus / length), Math.ceil(cells.length / length), (first, last) => fitsDown(last - first + 1, font));
  const pitch = { width: Math.min((box.width - labelWidth) / length, (costWidth + 1.6) * font), height: MAP_ROW_HEIGHT * font };
  const left = (box.width + labelWidth - length * pitch.width) / 2;
  const top = (box.height - rows.length * pitch.height) / 2;
  return rows.flatMap((row, at) => {
    const inRow = cells.slice(at ? row * length : 0, at + 1 < rows.length ? (row + 1) * length : undefined);
    const y = top + (at + 0.5) * pitch.height;
    const drawn = inRow.length > length ? [textAt("⋯", { x: left + pitch.width / 2, y }, font, "row-label")] : inRow.map(({ cost, look }, column) => {
      const centre = { x: left + (column + 0.5) * pitch.width, y };
      const shape = boxAt(centre, { width: pitch.width - 2, height: pitch.height - 2 }, 3);
      return svg("g", { class: `cell ${look}` }, shape, textAt(cost, centre, font, "small"));
    });
    const range = inRow.length > 1 ? `${inRow[0].value}–${inRow[inRow.length - 1].value}` : inRow[0].value;
    return [textAt(range, { x: left - 0.4 * font, y }, leastFont(), "row-label"), ...drawn];
  });
}
