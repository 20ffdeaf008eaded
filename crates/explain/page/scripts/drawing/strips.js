// The lists under a picture, such as the queue. What does not fit is counted instead.
import { PILL_HEIGHT, pillAt, pillWidth, textAt, widthOf } from "./shapes.js";
/** @import {Pill} from "./shapes.js" */

/** A queue is read from its `front`; of other lists the newest end matters most.
 * @typedef {{label: string, pills: Pill[], front?: boolean}} Strip */

/** Lengths are in units of the font size. */
export const STRIP_HEIGHT = PILL_HEIGHT + 0.35;
const STRIP_GAP = 0.25;
const REST_WIDTH = 3;

/** @param {Strip[]} strips @param {number} top @param {number} width @param {number} font */
export function drawStrips(strips, top, width, font) {
  const labelWidth = Math.max(...strips.map(({ label }) => widthOf(label))) + 0.6;
  return strips.flatMap(({ label, pills, front }, row) => {
    const y = top + (row + 0.5) * STRIP_HEIGHT * font;
    const shown = [];
    let room = width / font - labelWidth - REST_WIDTH;
    for (const pill of front ? pills : [...pills].reverse()) {
      room -= pillWidth(pill) + STRIP_GAP;
      if (room < 0) break;
      shown.push(pill);
    }
    if (!front) shown.reverse();
    if (!pills.length) shown.push({ value: "–", look: "gap" });
    if (shown.length < pills.length) shown.splice(front ? shown.length : 0, 0, { value: `+${pills.length - shown.length}`, look: "gap" });

    let x = labelWidth * font;
    const drawn = shown.map((pill) => {
      const element = pillAt(pill, { x, y }, font);
      x += (pillWidth(pill) + STRIP_GAP) * font;
      return element;
    });
    return [textAt(label, { x: 0, y }, font, "caption"), ...drawn];
  });
}
