// Shares a box among a scene's close-up, its legend, its strips and its overview.
import { svg } from "../dom.js";
import { ROW_HEIGHT, planCloseUp, trimmed } from "./closeup.js";
import { drawLegend } from "./legend.js";
import { arrowAlong, labelFontFor, leastFont, movedTo, usualFont } from "./shapes.js";
import { STRIP_HEIGHT, drawStrips } from "./strips.js";
/** @import {CloseUp, Plan} from "./closeup.js" */
/** @import {Meaning} from "./legend.js" */
/** @import {Size} from "./shapes.js" */
/** @import {Strip} from "./strips.js" */

/**
 * @typedef {object} Scene
 * @property {CloseUp} closeUp
 * @property {(box: Size) => Element[]} overview
 * @property {Strip[]} strips The most needed first.
 * @property {Meaning[]} legend Every look that it may use, the usual ones first.
 * @property {string[][]} table The overview for a screen reader. Its first row is the headings.
 */

const MARGIN = 6;
/** The close-up takes more of the height than this only when it must. */
const CLOSE_UP_SHARE = 0.36;
/** A lower overview would show nothing. */
const LEAST_OVERVIEW = 40;
/** The legend stands beside the close-up if that leaves it so many times the size of the page's text. */
const CLOSE_UP_WIDTH = 23;
/** Room is kept for so many lines of the legend, so that the picture keeps still while they change. */
const USUAL_MEANINGS = 6;

/** The largest drawing within the `usual` room, or else the fullest that fits at all.
 * @param {CloseUp} closeUp @param {Size} room @param {number} usual @param {number} largestFont @returns {Plan} */
function fitCloseUp(closeUp, room, usual, largestFont) {
  for (let font = largestFont; font > leastFont(); font -= 1) {
    const plan = planCloseUp(closeUp, room.width, font, false);
    // A chain reads best on one line, while that is not small.
    const isWrappedEarly = "links" in closeUp && font > usualFont() && plan && plan.height > ROW_HEIGHT * font;
    if (plan && plan.height <= usual && !isWrappedEarly) return plan;
  }
  const plan = planCloseUp(closeUp, room.width, leastFont(), true);
  if (plan && plan.height <= room.height) return plan;
  const less = trimmed(closeUp, !plan);
  return less ? fitCloseUp(less, room, usual, largestFont) : (plan ?? { height: 0, draw: () => [] });
}

/** The parts of a picture, with room for a legend of the `reserved` meanings.
 * @param {Scene} scene @param {Meaning[]} reserved @param {number} rows @param {Size} box */
function layOutPicture({ closeUp, overview, strips, legend }, reserved, rows, box) {
  const width = box.width - 2 * MARGIN;
  const legendFont = labelFontFor(usualFont());
  const column = { ...drawLegend(reserved, 0, legendFont), width: drawLegend(legend, 0, legendFont).width };
  const isBeside = width - column.width >= CLOSE_UP_WIDTH * usualFont() && column.height < 0.42 * box.height;
  const key = isBeside ? column : drawLegend(reserved, width, legendFont);
  const bottom = box.height - 2 * MARGIN - (isBeside ? 0 : key.height);

  const stripFont = Math.max(leastFont(), 0.9 * usualFont());
  const stripHeight = STRIP_HEIGHT * stripFont;
  const shownStrips = strips.slice(0, Math.max(0, Math.floor((bottom / stripHeight - 2.5) / 4)));
  const height = bottom - shownStrips.length * stripHeight;

  const room = { width: isBeside ? width - key.width - MARGIN : width, height };
  const largestFont = Math.max(leastFont(), Math.min(1.6 * usualFont(), (CLOSE_UP_SHARE * height) / (rows * ROW_HEIGHT)));
  const usual = Math.min(height, Math.max(rows * ROW_HEIGHT * largestFont, isBeside ? key.height : 0));
  const plan = fitCloseUp(closeUp, room, usual + 0.5, largestFont);
  const overviewTop = Math.max(usual, plan.height) + MARGIN;
  const rest = { width, height: height - overviewTop - MARGIN / 2 };
  const closeUpTop = "links" in closeUp ? Math.max(0, (usual - plan.height) / 2) : 0;

  /** @type {(name: string, top: number, parts: Element[], left?: number) => Element} */
  const part = (name, top, parts, left = 0) => movedTo(parts, { x: MARGIN + left, y: MARGIN + top }, name);
  const overviewed = rest.height >= LEAST_OVERVIEW ? overview(rest) : [];
  const isCut = rest.height < LEAST_OVERVIEW || shownStrips.length < strips.length;
  const parts = [
    part("strips", height, drawStrips(shownStrips, width, stripFont)),
    part("overview", overviewTop, overviewed),
    part("close-up", 0, plan.draw(closeUpTop)),
    part("omission", box.height - 2 * MARGIN, isCut ? [arrowAlong(`M0 ${MARGIN / 2}H${width}`, { look: "cut" }, legendFont)] : []),
  ];
  const used = legend.filter(({ selector }) => parts.some((drawn) => drawn.querySelector(selector)));
  const listed = drawLegend(used, isBeside ? 0 : width, legendFont);
  const placed = isBeside ? part("legend", 0, listed.parts, width - key.width) : part("legend", bottom + MARGIN / 2, listed.parts);
  return { parts: [placed, ...parts], used, fits: listed.height <= (isBeside ? overviewTop : key.height) };
}

/** The legend lists the looks that are drawn. Where that takes more room, the picture is laid out again.
 * @param {Scene} scene @param {number} rows How many moves a close-up usually has. @param {Size} box */
export function drawPicture(scene, rows, box) {
  let layout = layOutPicture(scene, scene.legend.slice(0, USUAL_MEANINGS), rows, box);
  /** @type {Meaning[]} */
  let reserved = [];
  while (!layout.fits && layout.used.some((meaning) => !reserved.includes(meaning))) {
    const needed = [...reserved, ...layout.used];
    reserved = scene.legend.filter((meaning) => needed.includes(meaning));
    layout = layOutPicture(scene, reserved, rows, box);
  }
  return svg("svg", { width: box.width, height: box.height, viewBox: `0 0 ${box.width} ${box.height}`, "aria-hidden": "true" }, ...layout.parts);
}

/** A close-up as large as a box allows, in place of an overview. @param {CloseUp} closeUp @param {Size} box */
export function drawLarge(closeUp, box) {
  const plan = fitCloseUp(closeUp, box, box.height, 2 * usualFont());
  return plan.draw((box.height - plan.height) / 2);
}
