// The words of the page, in the language of the document.
import { hasPrices, written } from "./data.js";
import { setText } from "./dom.js";
/** @import {Frame, Leg, Lesson} from "./types.js" */

/** A longer path would crowd the picture out, so the narration gives only its ends. */
const LONGEST_PATH_TEXT = 60;

/** @param {string} key */
export const hasMessage = (key) => Object.hasOwn(written.messages.en, key);

/**
 * Fills in `{name}`, and `{name:move|moves}` with the noun that the number takes.
 * @param {string} key @param {Record<string, unknown>} values
 */
export function say(key, values = {}) {
  const message = written.messages[document.documentElement.lang][key];
  return message.replace(/\{(\w+)(?::(\w+)\|(\w+))?\}/g, (_, name, one, many) => {
    const noun = values[name] === 1 ? one : many;
    const text = [values[name]].flat().join(", ");
    return noun ? `${text} ${noun}` : text;
  });
}

/** The same, in terms of costs if the lesson's moves have prices.
 * @param {Lesson} lesson @param {string} key @param {Record<string, unknown>} values */
export const sayFor = (lesson, key, values) =>
  say(hasPrices(lesson) && hasMessage(`${key}.cost`) ? `${key}.cost` : key, values);

/** @param {Leg[]} legs */
function pathText(legs) {
  // A long run of one step is a single leg, whose label ends as in "(1000×)".
  const onward = legs.map((leg) => (leg.via.endsWith("×)") ? `… → ${leg.next}` : leg.next));
  const whole = [legs[0]?.n, ...onward].join(" → ");
  return whole.length <= LONGEST_PATH_TEXT || legs.length < 2 ? whole : `${legs[0].n} → … → ${legs.at(-1)?.next}`;
}

/** @param {Lesson} lesson @param {Frame} frame */
export function narration(lesson, { say: key, values }) {
  return sayFor(lesson, key, "path" in values ? { ...values, path: pathText(values.path) } : values);
}

/** An outside strategy goes by its own name. @param {string} name */
export const tabName = (name) => (hasMessage(`tab.${name}`) ? say(`tab.${name}`) : name);

/** Words every element that names its message in `data-text` or `data-label`. */
export function translate() {
  for (const element of document.querySelectorAll("[data-text]")) {
    setText(element, say(element.getAttribute("data-text") ?? ""));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = say(element.getAttribute("data-label") ?? "");
    element.setAttribute("aria-label", label);
    if (element instanceof HTMLButtonElement) element.title = label;
  }
}
