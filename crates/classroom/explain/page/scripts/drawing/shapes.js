// What every picture is made of. A picture is never scaled, so its sizes are those on the screen.
import { svg } from "../dom.js";
/** @import {Num} from "../types.js" */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{width: number, height: number}} Size */
/** A value in a rounded box, with a note such as its cost. A folded one has more behind it.
 * @typedef {{value: Num, note?: Num, look: string, key?: string, isFolded?: boolean}} Pill */
/** How a move is drawn. The move that is being tried `carries` its value.
 * @typedef {{look: string, carries?: {n: Num, next: Num}, key?: string}} Stroke */

const rootFont = () => parseFloat(getComputedStyle(document.documentElement).fontSize);
// A layout asks thousands of times, and only the window's size changes the answer.
let pageFont = rootFont();
addEventListener("resize", () => (pageFont = rootFont()));

/** The size of the page's text, which grows on a projector. */
export const usualFont = () => pageFont;
/** Text that would be smaller than this is left out. */
export const leastFont = () => Math.max(12, 0.72 * usualFont());

/** Measures text of that weight, at a font size of 1. @param {number} weight @returns {(text: Num) => number} */
function rulerFor(weight) {
  const context = document.createElement("canvas").getContext("2d");
  if (context) context.font = `${weight} 100px ${getComputedStyle(document.body).fontFamily}`;
  /** @type {Map<Num, number>} */
  const known = new Map();
  return (text) => {
    const width = known.get(text) ?? (context?.measureText(String(text)).width ?? 70 * String(text).length) / 100;
    known.set(text, width);
    return width;
  };
}

/** The width of bold text, and of plain. */
export const [widthOf, plainWidthOf] = [700, 400].map(rulerFor);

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

/** An element with a `key` glides from where the last frame had it. @param {string | undefined} key @param {Point} place
 * @returns {Record<string, string>} */
export const keyed = (key, { x, y }) => (key ? { "data-key": key, "data-at": `${x} ${y}` } : {});

/** @param {Pill} pill @param {Point} left The middle of its left edge. @param {number} font */
export function pillAt(pill, { x, y }, font) {
  const size = { width: pillWidth(pill) * font, height: PILL_HEIGHT * font };
  const divide = x + pillWidth({ ...pill, note: undefined }) * font;
  /** @param {number} shift */
  const card = (shift) => boxAt({ x: x + size.width / 2 + shift, y: y + shift / 2 }, size, 0.5 * font);
  const parts = [...(pill.isFolded ? [card(0.4 * font), card(0.2 * font)] : []), card(0)];
  parts.push(textAt(pill.value, { x: (x + divide) / 2, y }, font, "value"));
  if (pill.note !== undefined) {
    parts.push(svg("path", { class: "divide", d: `M${divide} ${y - size.height / 2}v${size.height}` }));
    parts.push(textAt(pill.note, { x: (divide + x + size.width) / 2, y }, font, "note"));
  }
  return svg("g", { class: `node ${pill.look}${pill.isFolded ? " folded" : ""}`, ...keyed(pill.key, { x, y }) }, ...parts);
}

/** @param {Pill} pill @param {Point} centre @param {number} font */
export const pillAround = (pill, { x, y }, font) => pillAt(pill, { x: x - (pillWidth(pill) * font) / 2, y }, font);

/** The line of a move. @param {string} path @param {Stroke} stroke @param {number} font @param {Element[]} heads */
export function arrowAlong(path, { look, carries, key }, font, ...heads) {
  /** @type {Record<string, Num>} */
  const cargo = carries ? { "data-from": carries.n, "data-to": carries.next, "data-font": font } : {};
  const shaft = svg("path", { class: "shaft", d: path, ...cargo });
  return svg("g", { class: `arrow ${look}`, ...(key ? { "data-key": `${key} ${path}` } : {}) }, shaft, ...heads);
}

/** @param {Point} tip @param {number} font @param {number} degrees Clockwise from pointing right. */
export function headAt({ x, y }, font, degrees = 0) {
  const d = `M${x} ${y}l${-0.5 * font} ${0.28 * font}v${-0.56 * font}z`;
  return svg("path", { class: "head", d, transform: `rotate(${degrees} ${x} ${y})` });
}

/** A move's label stands clear of its line, above the point `on` it.
 * @param {string} via @param {Point} on @param {number} font @param {string} look */
export const labelAbove = (via, { x, y }, font, look) => textAt(via, { x, y: y - 0.68 * font }, font, `label ${look}`);

/** The font of the labels among text of that size. @param {number} font */
export const labelFontFor = (font) => Math.max(leastFont(), 0.78 * font);

/** The largest font that `fits`, if it can be read. @param {number} largest @param {(font: number) => boolean} fits */
export function largestFontThat(largest, fits) {
  const least = leastFont();
  for (let font = largest; font > least; font -= 0.5) {
    if (fits(font)) return font;
  }
  return fits(least) ? least : undefined;
}

/** The places `first` to `last`, grown from `focus` for as long as they `fit`.
 * @param {number} focus @param {number} count How many places there are.
 * @param {(first: number, last: number) => boolean} fit */
export function spanAround(focus, count, fit) {
  let [first, last] = [focus, focus];
  for (;;) {
    const canGoOn = last + 1 < count && fit(first, last + 1);
    const canGoBack = first > 0 && fit(first - 1, last);
    if (canGoOn && (last - focus <= (focus - first) / 2 || !canGoBack)) last += 1;
    else if (canGoBack) first -= 1;
    else return Array.from({ length: last - first + 1 }, (_, at) => first + at);
  }
}

/** @param {number[]} numbers */
export const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** @param {Element[]} parts @param {Point} corner @param {string} name */
export const movedTo = (parts, { x, y }, name = "") => svg("g", { class: name, transform: `translate(${x} ${y})` }, ...parts);
