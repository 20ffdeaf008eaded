// Saves a frame as a slide: an SVG file with its heading, narration and legend, in the same
// proportions whatever the screen, which looks the same without the page's styles.
import { html, svg } from "../dom.js";
import { drawPicture } from "./picture.js";
import { movedTo, plainWidthOf, textAt, usualFont, widthOf } from "./shapes.js";
/** @import {Scene} from "./picture.js" */

const PAINT = ["fill", "stroke", "stroke-width", "stroke-dasharray"];
const LETTERING = ["font-family", "font-weight", "text-anchor"];
/** In units of the size of the page's text. */
const SLIDE = { width: 64, height: 36, margin: 1.4, heading: 1.5, narration: 1.2 };
/** A word, or a Japanese character with the marks that may not begin a line. */
const WORDS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}][、。ー」）]*\s*|[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+\s*/gu;

/** SVG does not wrap text. @param {string} text @param {number} width At a font size of 1. */
function wrapped(text, width) {
  const lines = [""];
  for (const word of text.match(WORDS) ?? []) {
    if (plainWidthOf(lines.at(-1) + word) > width) lines.push("");
    lines[lines.length - 1] += word;
  }
  return lines;
}

/** @param {Scene} scene @param {number} rows @param {{heading: string, narration: string}} words */
function drawSlide(scene, rows, { heading, narration }) {
  const unit = usualFont();
  const [width, height, margin] = [SLIDE.width * unit, SLIDE.height * unit, SLIDE.margin * unit];
  const inner = width - 2 * margin;
  const font = SLIDE.narration * unit;
  const lines = wrapped(narration, inner / font);
  /** @param {number} line */
  const down = (line) => margin + (1.9 + 1.35 * line) * font;
  const top = down(Math.max(2, lines.length) - 0.3);
  return svg(
    "svg",
    { width: 1280, height: 720, viewBox: `0 0 ${width} ${height}` },
    svg("title", {}, `${heading}: ${narration}`),
    svg("rect", { class: "backdrop", width, height }),
    textAt(heading, { x: margin, y: margin + 0.3 * unit }, Math.min(SLIDE.heading * unit, inner / widthOf(heading)), "prose title"),
    ...lines.map((line, at) => textAt(line, { x: margin, y: down(at) }, font, "prose")),
    movedTo([...drawPicture(scene, rows, { width: inner, height: height - top - margin / 2 }).children], { x: margin, y: top }),
  );
}

/** @param {Scene} scene @param {number} rows @param {{heading: string, narration: string}} words @param {string} name */
export function saveSlide(scene, rows, words, name) {
  const slide = drawSlide(scene, rows, words);
  // Only on the page do its shapes have the page's styles.
  const holder = html("div", { class: "picture", hidden: "" }, slide);
  document.body.append(holder);
  for (const shape of slide.querySelectorAll("rect, path, text")) {
    const style = getComputedStyle(shape);
    const isText = shape.tagName === "text";
    for (const property of isText ? [...PAINT, ...LETTERING] : PAINT) shape.setAttribute(property, style.getPropertyValue(property));
    // Unlike `dominant-baseline`, this centres text in every viewer.
    if (isText) shape.setAttribute("dy", "0.35em");
  }
  holder.remove();

  const href = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(slide)], { type: "image/svg+xml" }));
  html("a", { href, download: `${name.replace(/[^\w-]/g, "-")}.svg` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
