// What the pictures share: arrows, and the strips of chips below them.
import { html, svg } from "./dom.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{text: string, look?: string}} Chip */
/** @typedef {{picture: Element, strips: {label: string, chips: Chip[]}[]}} Scene */
/**
 * Draws the state after `frames`, for a box of that size.
 * @typedef {(frames: import("./lesson.js").Frame[], chapter: import("./lesson.js").Chapter, box: {width: number, height: number}) => Scene} Painter
 */

/**
 * An arrow from `from` to `to` that bends towards `bend`, with its label on the way.
 * @param {Point} from @param {Point} bend @param {Point} to @param {string} label @param {string} look
 * @param {number} lift How far above the arrow its label sits.
 */
export function arrow(from, bend, to, label, look, lift = 0) {
  const degrees = (Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI;
  const x = (from.x + 2 * bend.x + to.x) / 4;
  const y = (from.y + 2 * bend.y + to.y) / 4 - lift;
  const width = 8 * label.length + 5;
  return svg(
    "g",
    { class: `arrow ${look}` },
    svg("path", { class: "shaft", d: `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}` }),
    svg("path", { class: "head", d: "M1 0l-9 4.5v-9z", transform: `translate(${to.x} ${to.y}) rotate(${degrees})` }),
    svg("rect", { x: x - width / 2, y: y - 8, width, height: 16, rx: 8 }),
    svg("text", { x, y }, label),
  );
}

/** @typedef {{width: number, height: number}} Size */

export const SMALLEST_SCALE = 0.8;

/** @param {Size} size @param {Size} box */
export const scaleToFit = (size, box) => Math.min(box.width / size.width, box.height / size.height);

/** How much larger than usual the page's text is. */
export const textScale = () => parseFloat(getComputedStyle(document.documentElement).fontSize) / 15;

/** A drawing scaled to fill the box. If that is well below its `natural` scale, it scrolls instead.
 * @param {Size} size @param {Size} box @param {number} natural @param {Element[]} parts */
export function canvas(size, box, natural, parts) {
  const fitting = scaleToFit(size, box);
  const scale = fitting < SMALLEST_SCALE * natural ? natural : Math.min(fitting, 1.7 * textScale());
  const [width, height] = [size.width, size.height].map((length) => Math.floor(length * scale));
  return svg("svg", { viewBox: `0 0 ${size.width} ${size.height}`, width, height }, ...parts);
}

/** @param {Chip} chip */
export const chipElement = ({ text, look = "" }) => html("li", { class: look }, text);

/** The moves weighed or tested at one value, with a tick on the one that holds.
 * @param {import("./lesson.js").Values[]} tried @returns {Chip[]} */
export function candidateChips(tried) {
  const winner = tried.findLast((values) => values.wins);
  return tried.map((values) => ({
    text: `${values === winner ? "✓" : "✗"} ${values.via} → ${values.next}: ${values.onward} + 1 = ${values.candidate}`,
    look: values === winner ? "wins" : "loses",
  }));
}

/** The values of the path as far as it has been followed, highest first.
 * @param {import("./lesson.js").Frame[]} frames @returns {number[]} */
export function pathSoFar(frames) {
  const walked = frames.filter((frame) => frame.act === "follow" || frame.act === "path");
  const values = walked.flatMap(({ values }) => [values.n, values.next]).filter((value) => value !== undefined);
  return [...new Set(values)].sort((a, b) => b - a);
}

/** @param {number[]} path @returns {Chip[]} */
export const pathChips = (path) => (path.length ? [{ text: path.join(" → "), look: "wins" }] : []);
