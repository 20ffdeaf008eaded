// The change from one picture to the next. Each picture is complete without it.
import { pillAround } from "./shapes.js";

const SAMPLES = 16;

export const mayMove = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Element} picture */
const keyedIn = (picture) => [...picture.querySelectorAll("[data-key]")];
/** @param {Element} element */
const placeIn = (element) => (element.getAttribute("data-at") ?? "0 0").split(" ").map(Number);

/** What both pictures hold glides to its new place, and what is new fades in.
 * @param {Element} before @param {Element} after @param {number} duration */
function glide(before, after, duration) {
  const places = new Map(keyedIn(before).map((element) => [element.getAttribute("data-key"), placeIn(element)]));
  for (const element of keyedIn(after)) {
    const was = places.get(element.getAttribute("data-key"));
    const [x, y] = placeIn(element);
    if (!was) element.animate({ opacity: [0, 0.1, 1] }, { duration });
    else if (was[0] !== x || was[1] !== y) {
      element.animate({ transform: [`translate(${was[0] - x}px, ${was[1] - y}px)`, "none"] }, { duration, easing: "ease-in-out" });
    }
  }
}

/** The value sets out along the move, and half way becomes what the move makes of it.
 * @param {SVGPathElement} shaft @param {number} duration */
function carryAlong(shaft, duration) {
  const { from = "", to = "", font } = shaft.dataset;
  const transform = Array.from({ length: SAMPLES + 1 }, (_, at) => {
    const { x, y } = shaft.getPointAtLength((shaft.getTotalLength() * at) / SAMPLES);
    return `translate(${x}px, ${y}px)`;
  });
  const isSettingOut = transform.map((_, at) => at < SAMPLES / 2);
  for (const [value, setsOut] of /** @type {const} */ ([[from, true], [to, false]])) {
    const opacity = isSettingOut.map((isEarly, at) => Number(isEarly === setsOut && at < SAMPLES));
    const pill = pillAround({ value, look: "current traveller" }, { x: 0, y: 0 }, 0.8 * Number(font));
    shaft.parentElement?.parentElement?.append(pill);
    pill.animate({ transform, opacity }, { duration, easing: "ease-in-out", fill: "forwards" }).onfinish = () => pill.remove();
  }
}

/** @param {Element} before @param {Element} after It must be on the page. @param {number} duration */
export function animateChange(before, after, duration) {
  glide(before, after, duration / 2);
  for (const shaft of after.querySelectorAll("[data-from]")) {
    if (shaft instanceof SVGPathElement) carryAlong(shaft, duration);
  }
}
