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
  const width = 7 * label.length + 6;
  return svg(
    "g",
    { class: `arrow ${look}` },
    svg("path", { class: "shaft", d: `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}` }),
    svg("path", { class: "head", d: "M1 0l-9 4.5v-9z", transform: `translate(${to.x} ${to.y}) rotate(${degrees})` }),
    svg("rect", { x: x - width / 2, y: y - 8, width, height: 16, rx: 8 }),
    svg("text", { x, y }, label),
  );
}

/** A drawing of that size, scaled to fill the box. If that would make it hard to read, it scrolls.
 * @param {number} width @param {number} height @param {{width: number, height: number}} box @param {Element[]} parts */
export function canvas(width, height, box, parts) {
  const fitting = Math.min(box.width / width, box.height / height);
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize) / 15;
  const scale = fitting < 0.8 ? 1 : Math.min(fitting, 1.7 * rem);
  const size = { width: Math.floor(width * scale), height: Math.floor(height * scale) };
  return svg("svg", { viewBox: `0 0 ${width} ${height}`, ...size }, ...parts);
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
