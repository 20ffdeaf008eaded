// What the picture's boxes and colours mean.
import { svg } from "../dom.js";
import { boxAt, pillAt, pillWidth, plainWidthOf, textAt } from "./shapes.js";
/** @import {Pill} from "./shapes.js" */

/** With no value, the sample is a patch of its colour. @typedef {{sample?: Pill, text: string}} Meaning */

/** Lengths are in units of the font size. */
const LEGEND_LINE = 1.45;
const PATCH = { width: 1.5, height: 0.95 };

/** @param {Meaning} meaning */
const sampleWidth = ({ sample }) => (!sample ? 0 : (sample.value ? pillWidth(sample) : PATCH.width) + 0.6);

/** @param {Pill} sample @param {number} x @param {number} y @param {number} font */
function sampleAt(sample, x, y, font) {
  if (sample.value) return pillAt(sample, { x, y }, font);
  const size = { width: PATCH.width * font, height: PATCH.height * font };
  const shifts = sample.isFolded ? [0.4, 0.2, 0] : [0];
  const cards = shifts.map((shift) => boxAt({ x: x + size.width / 2 + shift * font, y: y + (shift * font) / 2 }, size, 0.3 * font));
  return svg("g", { class: `node ${sample.look}` }, ...cards);
}

/** The meanings flow like text, so within a width of 0 they make a column.
 * @param {Meaning[]} meanings @param {number} within @param {number} font */
export function drawLegend(meanings, within, font) {
  /** @type {Element[]} */
  const parts = [];
  let [x, y, width] = [0, LEGEND_LINE * 0.6 * font, 0];
  let lineHeight = LEGEND_LINE;
  for (const meaning of meanings) {
    const length = (sampleWidth(meaning) + plainWidthOf(meaning.text)) * font;
    if (x > 0 && x + length > within) [x, y, lineHeight] = [0, y + lineHeight * font, LEGEND_LINE];
    if (meaning.sample?.value) lineHeight = 1.15 * LEGEND_LINE;
    if (meaning.sample) parts.push(sampleAt(meaning.sample, x, y, font));
    parts.push(textAt(meaning.text, { x: x + sampleWidth(meaning) * font, y }, font, "caption"));
    width = Math.max(width, x + length);
    x += length + 1.1 * font;
  }
  return { parts, width, height: meanings.length ? y + (LEGEND_LINE * font) / 2 : 0 };
}
