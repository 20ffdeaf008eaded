// Saves a frame as a slide: an SVG file with its heading, rules, narration and legend, in the same
// proportions whatever the screen, which looks the same without the page's styles.
import { html, svg } from "../dom.js";
import { drawPicture } from "./picture.js";
import { movedTo, plainWidthOf, textAt, usualFont, widthOf } from "./shapes.js";
/** @import {Scene} from "./picture.js" */

/** One strategy's part of a slide. With no scene, it is its words alone. @typedef {{scene?: Scene, rows: number, narration: string}} Side */
/** The `remarks` are the rules, and any verdict. @typedef {{heading: string, remarks: string[], sides: Side[]}} Slide */

const PAINT = ["fill", "stroke", "stroke-width", "stroke-dasharray"];
const LETTERING = ["font-family", "font-weight", "text-anchor"];
/** In units of the size of the page's text. */
const SLIDE = { width: 64, height: 36, margin: 1.4, heading: 1.5, narration: 1.2, paired: 1 };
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

/** Lines of text from `top` down, and where they end. @param {string[]} texts @param {number} top @param {number} width @param {number} font */
function drawProse(texts, top, width, font) {
  const lines = texts.flatMap((text) => wrapped(text, width / font));
  const parts = lines.map((line, at) => textAt(line, { x: 0, y: top + (at + 0.5) * 1.35 * font }, font, "prose"));
  return { parts, bottom: top + (lines.length + 0.2) * 1.35 * font };
}

/** @param {Slide} slide */
function drawSlide({ heading, remarks, sides }) {
  const unit = usualFont();
  const [width, height, margin] = [SLIDE.width * unit, SLIDE.height * unit, SLIDE.margin * unit];
  const inner = width - 2 * margin;
  const rules = drawProse(remarks, margin + 1.3 * unit, inner, unit);
  const sideWidth = (inner + margin) / sides.length - margin;
  const font = (sides.length > 1 ? SLIDE.paired : SLIDE.narration) * unit;
  const told = sides.map(({ narration }) => drawProse([narration], rules.bottom, sideWidth, font));
  const top = Math.max(rules.bottom + 2.9 * font, ...told.map(({ bottom }) => bottom));
  const drawn = sides.map(({ scene, rows }, at) => {
    const picture = scene ? [...drawPicture(scene, rows, { width: sideWidth, height: height - top - margin / 2 }).children] : [];
    return movedTo([...told[at].parts, movedTo(picture, { x: 0, y: top })], { x: margin + at * (sideWidth + margin), y: 0 });
  });
  return svg(
    "svg",
    { width: 1280, height: 720, viewBox: `0 0 ${width} ${height}` },
    svg("title", {}, `${heading}: ${sides.map(({ narration }) => narration).join(" ")}`),
    svg("rect", { class: "backdrop", width, height }),
    textAt(heading, { x: margin, y: margin + 0.3 * unit }, Math.min(SLIDE.heading * unit, inner / widthOf(heading)), "prose title"),
    movedTo(rules.parts, { x: margin, y: 0 }),
    ...drawn,
  );
}

/** @param {Slide} contents @param {string} name */
export function saveSlide(contents, name) {
  const slide = drawSlide(contents);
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
