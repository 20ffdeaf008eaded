// What the picture's boxes and colours mean.
import { svg } from "../dom.js";
import { arrowAlong, boxAt, headAt, pillAt, pillWidth, plainWidthOf, textAt } from "./shapes.js";
/** @import {Pill} from "./shapes.js" */

/** With no value, the sample is a patch of its colour, an arrow or a square. It is listed wherever the `selector` finds
 * something in the picture. @typedef {{sample: Pill & {shape?: "arrow" | "square"}, selector: string, text: string}} Meaning */

/** Lengths are in units of the font size. */
const LEGEND_LINE = 1.45;
const PATCH = { width: 1.5, height: 0.95 };

/** @param {Meaning} meaning */
const sampleWidth = ({ sample }) => (sample.value ? pillWidth(sample) : PATCH.width) + 0.6;

/** @param {Meaning["sample"]} sample @param {number} x @param {number} y @param {number} font */
function sampleAt(sample, x, y, font) {
  if (sample.value) return pillAt(sample, { x, y }, font);
  const size = { width: PATCH.width * font, height: PATCH.height * font };
  if (sample.shape === "arrow") return arrowAlong(`M${x} ${y}h${size.width - 0.4 * font}`, sample, font, headAt({ x: x + size.width, y }, font));
  if (sample.shape === "square") return svg("path", { class: "squares", d: `M${x + font / 2} ${y - font / 3}h${0.7 * font}v${0.7 * font}h${-0.7 * font}z` });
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
    if (meaning.sample.value) lineHeight = 1.15 * LEGEND_LINE;
    parts.push(sampleAt(meaning.sample, x, y, font));
    parts.push(textAt(meaning.text, { x: x + sampleWidth(meaning) * font, y }, font, "caption"));
    width = Math.max(width, x + length);
    x += length + 1.1 * font;
  }
  return { parts, width, height: meanings.length ? y + (LEGEND_LINE * font) / 2 : 0 };
}
