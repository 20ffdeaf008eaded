// A whole table or grid in small, under or beside the part of it that is drawn large.
import { svg } from "../dom.js";
import { boxAt, largestFontThat, leastFont, plainWidthOf, textAt, usualFont, widestOf } from "./shapes.js";
/** @import {Num} from "../types.js" */
/** @import {Size} from "./shapes.js" */

/** @typedef {{value: Num, cost: Num, look: string}} Cell */
/** @typedef {{row: number, column: number}} Spot */

const ROW_LENGTHS = [10, 20, 25, 30, 40, 50];
/** In units of the font size. */
const MAP_ROW_HEIGHT = 1.45;

/** @param {Spot[]} spots */
export const extentOf = (spots) => ({
  rows: 1 + Math.max(...spots.map(({ row }) => row)),
  columns: 1 + Math.max(...spots.map(({ column }) => column)),
});

/** @param {number} count @param {number} length @returns {Spot[]} */
const inRowsOf = (count, length) => Array.from({ length: count }, (_, at) => ({ row: Math.floor(at / length), column: at % length }));

/** Squares in the cells' colours, with no text. @param {{look: string}[]} cells @param {Spot[]} spots @param {Size} box */
export function drawMap(cells, spots, box) {
  const { rows, columns } = extentOf(spots);
  const pitch = Math.min(usualFont(), box.width / columns, box.height / rows);
  const left = (box.width - columns * pitch) / 2;
  const top = (box.height - rows * pitch) / 2;
  const side = 0.82 * pitch;
  /** @param {Spot} spot */
  const square = ({ row, column }) => `M${left + column * pitch} ${top + row * pitch}h${side}v${side}h${-side}z`;
  // One shape for each colour is much quicker to draw than a thousand squares.
  return [...new Set(cells.map(({ look }) => look))].map((look) => {
    const d = spots.filter((_, index) => cells[index].look === look).map(square).join("");
    return svg("path", { class: `squares ${look}`, d });
  });
}

/** A table in rows, each named by its values and holding their costs. Where those could not be
 * read, it is squares. @param {Cell[]} cells @param {number} costWidth At a font size of 1. @param {Size} box */
export function drawTableMap(cells, costWidth, box) {
  const labelWidth = (2 * widestOf(cells.map(({ value }) => value)) + plainWidthOf("– ")) * leastFont();
  const lengths = ROW_LENGTHS.map((length) => Math.min(length, cells.length));
  const fonts = lengths.map((length) => {
    const rows = Math.ceil(cells.length / length);
    const fits = (/** @type {number} */ font) =>
      labelWidth + length * (costWidth + 0.6) * font <= box.width && rows * MAP_ROW_HEIGHT * font <= box.height;
    return largestFontThat(0.9 * usualFont(), fits) ?? 0;
  });
  const font = Math.max(...fonts);
  if (!font) return drawMap(cells, inRowsOf(cells.length, box.height < 3 * usualFont() ? 50 : 25), box);

  const length = lengths[fonts.lastIndexOf(font)];
  const spots = inRowsOf(cells.length, length);
  const pitch = { width: Math.min((box.width - labelWidth) / length, (costWidth + 1.6) * font), height: MAP_ROW_HEIGHT * font };
  const left = (box.width + labelWidth - length * pitch.width) / 2;
  const top = (box.height - extentOf(spots).rows * pitch.height) / 2;
  return cells.flatMap(({ value, cost, look }, index) => {
    const { row, column } = spots[index];
    const centre = { x: left + (column + 0.5) * pitch.width, y: top + (row + 0.5) * pitch.height };
    const shape = boxAt(centre, { width: pitch.width - 2, height: pitch.height - 2 }, 3);
    const cell = svg("g", { class: `cell ${look}` }, shape, textAt(cost, centre, font, "small"));
    if (column > 0) return cell;
    const last = cells[Math.min(index + length, cells.length) - 1].value;
    const label = last === value ? value : `${value}–${last}`;
    return [textAt(label, { x: left - 0.4 * font, y: centre.y }, leastFont(), "row-label"), cell];
  });
}
