// Saves a picture as a file that looks the same without the page's styles.
import { html, svg } from "../dom.js";

const PAINT = ["fill", "stroke", "stroke-width", "stroke-dasharray"];
const LETTERING = ["font-family", "font-weight", "text-anchor"];

/** @param {SVGSVGElement} picture @param {string} title @param {string} name */
export function savePicture(picture, title, name) {
  const copy = /** @type {SVGSVGElement} */ (picture.cloneNode(true));
  const copies = copy.querySelectorAll("rect, circle, path, text");
  picture.querySelectorAll("rect, circle, path, text").forEach((shape, index) => {
    const style = getComputedStyle(shape);
    const isText = shape.tagName === "text";
    for (const property of isText ? [...PAINT, ...LETTERING] : PAINT) copies[index].setAttribute(property, style.getPropertyValue(property));
    // Unlike `dominant-baseline`, this centres text in every viewer.
    if (isText) copies[index].setAttribute("dy", "0.35em");
  });
  const fill = getComputedStyle(picture.parentElement ?? picture).backgroundColor;
  copy.prepend(svg("title", {}, title), svg("rect", { width: "100%", height: "100%", fill }));
  copy.removeAttribute("aria-hidden");

  const href = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" }));
  html("a", { href, download: `${name.replace(/[^\w-]/g, "-")}.svg` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
