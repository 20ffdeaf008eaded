// What every picture is made of. A picture is never scaled, so its sizes are those on the screen.
import { svg } from "../dom.js";
/** @import {Num} from "../types.js" */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{width: number, height: number}} Size */
/** A value in a rounded box, with a note such as its cost. @typedef {{value: Num, note?: Num, look: string}} Pill */

/** The size of the page's text, which grows on a projector. */
export const usualFont = () => parseFloat(getComputedStyle(document.documentElement).fontSize);
/** Text that would be smaller than this is left out. */
export const leastFont = () => Math.max(12, 0.72 * usualFont());

const ruler = document.createElement("canvas").getContext("2d");
if (ruler) ruler.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;

/** The width of bold text at a font size of 1. @param {Num} text */
export const widthOf = (text) => (ruler?.measureText(String(text)).width ?? 70 * String(text).length) / 100;

/** @param {(Num | null | undefined)[]} texts */
export function widestOf(texts) {
  const longest = texts.map((text) => String(text ?? "")).reduce((a, b) => (b.length > a.length ? b : a), "");
  return widthOf(longest);
}

/** @param {Num} text @param {Point} centre @param {number} font @param {string} look */
export const textAt = (text, { x, y }, font, look) => svg("text", { class: look, x, y, "font-size": font }, String(text));

/** @param {Point} centre @param {Size} size @param {number} corner */
export const boxAt = ({ x, y }, { width, height }, corner) =>
  svg("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: corner });

export const PILL_HEIGHT = 1.65;

/** At a font size of 1. @param {Pill} pill */
export const pillWidth = ({ value, note }) =>
  Math.max(PILL_HEIGHT, widthOf(value) + 0.9) + (note === undefined ? 0 : widthOf(note) + 0.8);

/** @param {Pill} pill @param {Point} left The middle of its left edge. @param {number} font */
export function pillAt(pill, { x, y }, font) {
  const size = { width: pillWidth(pill) * font, height: PILL_HEIGHT * font };
  const divide = x + pillWidth({ ...pill, note: undefined }) * font;
  const parts = [boxAt({ x: x + size.width / 2, y }, size, 0.5 * font), textAt(pill.value, { x: (x + divide) / 2, y }, font, "value")];
  if (pill.note !== undefined) {
    parts.push(svg("path", { class: "divide", d: `M${divide} ${y - size.height / 2}v${size.height}` }));
    parts.push(textAt(pill.note, { x: (divide + x + size.width) / 2, y }, font, "note"));
  }
  return svg("g", { class: `node ${pill.look}` }, ...parts);
}

/** An arrow that ends pointing right, at `tip`.
 * @param {string} path @param {Point} tip @param {number} font @param {string} look */
export function arrowTo(path, tip, font, look) {
  const head = `M${tip.x} ${tip.y}l${-0.5 * font} ${0.28 * font}v${-0.56 * font}z`;
  return svg("g", { class: `arrow ${look}` }, svg("path", { class: "shaft", d: path }), svg("path", { class: "head", d: head }));
}

/** A move's label, on its arrow.
 * @param {string} via @param {Point} centre @param {number} font @param {string} look */
export function labelAt(via, centre, font, look) {
  const size = { width: (widthOf(via) + 0.4) * font, height: 1.2 * font };
  return svg("g", { class: `label ${look}` }, boxAt(centre, size, 0.4 * font), textAt(via, centre, font, ""));
}
