// Shares a box among a scene's close-up, its overview and its strips, in that order of need.
import { svg } from "../dom.js";
import { ROW_HEIGHT, planCloseUp, trimmed } from "./closeup.js";
import { leastFont, usualFont } from "./shapes.js";
import { STRIP_HEIGHT, drawStrips } from "./strips.js";
/** @import {CloseUp, Plan} from "./closeup.js" */
/** @import {Size} from "./shapes.js" */
/** @import {Strip} from "./strips.js" */

/**
 * @typedef {object} Scene
 * @property {CloseUp} closeUp
 * @property {(box: Size) => Element[]} overview
 * @property {Strip[]} strips
 * @property {string[][]} table The overview for a screen reader. Its first row is the headings.
 */

const MARGIN = 6;
/** The close-up takes more of the height than this only when it must. */
const CLOSE_UP_SHARE = 0.36;
/** A lower overview would show nothing. */
const LEAST_OVERVIEW = 40;

/** The largest drawing within the `usual` room, or else the fullest that fits at all.
 * @param {CloseUp} closeUp @param {Size} room @param {number} usual @param {number} largestFont @returns {Plan} */
function fitCloseUp(closeUp, room, usual, largestFont) {
  for (let font = largestFont; font > leastFont(); font -= 1) {
    const plan = planCloseUp(closeUp, room.width, font, false);
    if (plan && plan.height <= usual) return plan;
  }
  const plan = planCloseUp(closeUp, room.width, leastFont(), true);
  const mayGrowTo = "links" in closeUp && closeUp.links.length > 14 ? Math.max(usual, room.height / 2) : room.height;
  if (plan && plan.height <= mayGrowTo) return plan;
  const less = trimmed(closeUp, !plan);
  return less ? fitCloseUp(less, room, usual, largestFont) : (plan ?? { height: 0, draw: () => [] });
}

/** @param {Scene} scene @param {number} rows How many moves a close-up usually has. @param {Size} box */
export function drawPicture({ closeUp, overview, strips }, rows, box) {
  const width = box.width - 2 * MARGIN;
  const stripFont = Math.max(leastFont(), 0.85 * usualFont());
  const stripHeight = STRIP_HEIGHT * stripFont;
  const shownStrips = strips.slice(0, Math.floor(box.height / stripHeight / 6.5));
  const height = box.height - 2 * MARGIN - shownStrips.length * stripHeight;

  const largestFont = Math.max(leastFont(), Math.min(1.6 * usualFont(), (CLOSE_UP_SHARE * height) / (rows * ROW_HEIGHT)));
  const usual = Math.min(height, rows * ROW_HEIGHT * largestFont);
  const plan = fitCloseUp(closeUp, { width, height }, usual + 0.5, largestFont);
  const overviewTop = Math.max(usual, plan.height) + MARGIN;
  const rest = { width, height: height - overviewTop - MARGIN / 2 };
  const hasOverview = rest.height >= LEAST_OVERVIEW;
  const closeUpTop = "links" in closeUp ? Math.max(0, (usual - plan.height) / 2) : 0;

  /** @type {(name: string, top: number, parts: Element[]) => Element} */
  const part = (name, top, parts) => svg("g", { class: name, transform: `translate(${MARGIN} ${MARGIN + top})` }, ...parts);
  return svg(
    "svg",
    { width: box.width, height: box.height, viewBox: `0 0 ${box.width} ${box.height}`, "aria-hidden": "true" },
    part("close-up", 0, plan.draw(closeUpTop)),
    part("overview", overviewTop, hasOverview ? overview(rest) : []),
    part("strips", height, drawStrips(shownStrips, 0, width, stripFont)),
  );
}
