// A grid of values, with its rows and columns named. Of a large one it draws the part around the
// cell in hand, beside a map of the whole.
import { drawMap, extentOf } from "./map.js";
import {
  PILL_HEIGHT, arrowAlong, headAt, largestFontThat, leastFont, movedTo, pillAround, pillWidth, plainWidthOf, spanAround,
  sumOf, textAt, usualFont,
} from "./shapes.js";
/** @import {Spot} from "./map.js" */
/** @import {Pill, Point, Size, Stroke} from "./shapes.js" */

/**
 * @typedef {object} Grid
 * @property {(Pill & Spot)[]} cells
 * @property {(Pill & Spot)[]} finished The cells as they end up, so that the layout keeps still.
 * @property {number} focus The index of the cell to keep in sight.
 * @property {(Stroke & {from: number, to: number})[]} jumps
 * @property {(row: number) => string} rowName
 * @property {(column: number) => string} columnName
 */

/** Lengths are in units of the font size. */
const GRID_GAP = 1.1;
const GRID_ROW = PILL_HEIGHT + 0.95;
const GRID_HEADING = 1.2;
/** How much of the width the map takes. */
const MAP_SHARE = 0.2;

/** @param {number} count */
const upTo = (count) => [...Array(count).keys()];

/** A straight arrow between the edges of two boxes.
 * @param {Point & Size} from @param {Point & Size} to @param {Stroke} stroke @param {number} font */
function arrowBetween(from, to, stroke, font) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  /** How much of the way lies inside a box. @param {Size} box */
  const inside = ({ width, height }) => Math.min(width / 2 / Math.abs(dx), height / 2 / Math.abs(dy));
  const tail = { x: from.x + dx * inside(from), y: from.y + dy * inside(from) };
  const tip = { x: to.x - dx * inside(to), y: to.y - dy * inside(to) };
  return arrowAlong(`M${tail.x} ${tail.y}L${tip.x} ${tip.y}`, stroke, font, headAt(tip, font, (Math.atan2(dy, dx) * 180) / Math.PI));
}

/** The whole grid if it can be read, and else the rows and columns around the focus. @param {Grid} grid @param {Size} box */
function layOutGrid({ finished, focus, rowName, columnName }, box) {
  const extent = extentOf(finished);
  /** @param {number[]} rows */
  const widthsIn = (rows) => {
    const widths = upTo(extent.columns).map((column) => plainWidthOf(columnName(column)) + GRID_GAP);
    for (const cell of finished.filter(({ row }) => rows.includes(row))) {
      widths[cell.column] = Math.max(widths[cell.column], pillWidth(cell) + GRID_GAP);
    }
    return { widths, labelWidth: Math.max(...rows.map((row) => plainWidthOf(rowName(row)))) };
  };
  /** @type {(rows: number, font: number) => boolean} */
  const fitsDown = (rows, font) => (GRID_HEADING + rows * GRID_ROW - 0.4) * font <= box.height;

  const whole = { rows: upTo(extent.rows), columns: upTo(extent.columns), ...widthsIn(upTo(extent.rows)), width: box.width };
  const wholeWidth = whole.labelWidth + sumOf(whole.widths);
  const wholeFont = largestFontThat(1.8 * usualFont(), (font) => wholeWidth * font <= box.width && fitsDown(extent.rows, font));
  if (wholeFont) return { ...whole, font: wholeFont };

  const font = Math.max(leastFont(), 0.85 * usualFont());
  const width = box.width > 36 * usualFont() ? (1 - MAP_SHARE) * box.width : box.width;
  const { row, column } = finished[focus];
  const rows = spanAround(row, extent.rows, (first, last) => fitsDown(last - first + 1, font));
  const { widths, labelWidth } = widthsIn(rows);
  /** @type {(first: number, last: number) => boolean} */
  const fitsAcross = (first, last) => (labelWidth + sumOf(widths.slice(first, last + 1))) * font <= width;
  const filled = extentOf(finished.filter((cell) => rows.includes(cell.row))).columns;
  const columns = spanAround(column, filled, fitsAcross);
  return fitsDown(1, font) && columns.length > 1 ? { rows, columns, widths, labelWidth, width, font } : undefined;
}

/** @param {Grid} grid @param {Size} box */
export function drawGrid(grid, box) {
  const { cells, jumps, rowName, columnName } = grid;
  if (!cells.length) return [];
  const layout = layOutGrid(grid, box);
  if (!layout) return drawMap(cells, box);

  const { rows, columns, widths, labelWidth, width, font } = layout;
  const used = (labelWidth + sumOf(columns.map((column) => widths[column]))) * font;
  const stretch = Math.min(2 * font, (width - used) / columns.length);
  const left = (width - used - stretch * columns.length) / 2 + labelWidth * font;
  const pitch = Math.min(1.3 * GRID_ROW * font, (box.height - (GRID_HEADING - 0.4) * font) / rows.length);
  const top = (box.height + (GRID_HEADING - 0.4) * font - rows.length * pitch) / 2;
  /** @param {number} column */
  const across = (column) => left + (sumOf(widths.slice(columns[0], column)) + widths[column] / 2) * font + (column - columns[0] + 0.5) * stretch;
  /** @param {number} row */
  const down = (row) => top + (row - rows[0] + 0.5) * pitch;
  /** @param {Spot} spot */
  const isSeen = ({ row, column }) => rows.includes(row) && columns.includes(column);
  /** @param {Pill & Spot} cell */
  const boxOf = (cell) => ({ x: across(cell.column), y: down(cell.row), width: pillWidth(cell) * font, height: PILL_HEIGHT * font });

  const nameFont = Math.max(leastFont(), 0.8 * font);
  const seenJumps = jumps.filter(({ from, to }) => from !== to && isSeen(cells[from]) && isSeen(cells[to]));
  const map = width < box.width ? drawMap(cells, { width: box.width - width, height: box.height }) : [];
  return [
    ...columns.map((column) => textAt(columnName(column), { x: across(column), y: down(rows[0]) - 1.5 * font }, nameFont, "heading")),
    ...rows.map((row) => textAt(rowName(row), { x: left, y: down(row) }, nameFont, "row-label")),
    ...seenJumps.map((jump) => arrowBetween(boxOf(cells[jump.from]), boxOf(cells[jump.to]), jump, font)),
    ...cells.filter(isSeen).map((cell) => pillAround(cell, boxOf(cell), font)),
    movedTo(map, { x: width, y: 0 }, "map"),
  ];
}
