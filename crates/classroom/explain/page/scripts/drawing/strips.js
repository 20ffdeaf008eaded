// The lists under a picture, such as the queue. What does not fit is counted instead.
import { say } from "../messages.js";
import { PILL_HEIGHT, pillAt, pillWidth, plainWidthOf, sumOf, textAt } from "./shapes.js";
/** @import {Pill} from "./shapes.js" */

/** A queue is read from its `front`; of other lists the newest end matters most. One with no
 * `pills` is its label alone. @typedef {{label: string, pills?: Pill[], front?: boolean}} Strip */

/** Lengths are in units of the font size. */
export const STRIP_HEIGHT = PILL_HEIGHT + 0.35;
const STRIP_GAP = 0.25;

/** As many as there is `room` for, and a count of the rest. @param {Pill[]} pills @param {number} room */
function firstPills(pills, room) {
  /** @param {number} count */
  const rest = (count) => ({ value: say("strip.more", { count }), look: "gap" });
  /** @param {Pill[]} shown */
  const fits = (shown) => sumOf(shown.map((pill) => pillWidth(pill) + STRIP_GAP)) <= room;
  if (pills.length < room && fits(pills)) return pills;
  let count = 0;
  while (fits([...pills.slice(0, count + 1), rest(pills.length)])) count += 1;
  return [...pills.slice(0, count), rest(pills.length - count)];
}

/** @param {Strip[]} strips @param {number} width @param {number} font */
export function drawStrips(strips, width, font) {
  const labelWidth = Math.max(0, ...strips.map(({ label, pills }) => (pills ? plainWidthOf(label) : 0))) + 0.6;
  const room = width / font - labelWidth;
  return strips.flatMap(({ label, pills, front }, row) => {
    const y = (row + 0.5) * STRIP_HEIGHT * font;
    if (!pills) return textAt(label, { x: 0, y }, font, "caption tally");
    const shown = front ? firstPills(pills, room) : firstPills([...pills].reverse(), room).reverse();
    if (!pills.length) shown.push({ value: "–", look: "gap" });

    let x = labelWidth * font;
    const drawn = shown.map((pill) => {
      const element = pillAt({ ...pill, key: pill.look === "gap" ? "" : `${label} ${pill.value}` }, { x, y }, font);
      x += (pillWidth(pill) + STRIP_GAP) * font;
      return element;
    });
    return [textAt(label, { x: 0, y }, font, "caption"), ...drawn];
  });
}
