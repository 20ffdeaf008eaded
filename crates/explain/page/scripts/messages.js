// The words of the page, in the language of the document.
import { setText } from "./dom.js";
import { lesson } from "./lesson.js";

/** @param {string} key */
export const hasMessage = (key) => key in lesson.messages.en;

/**
 * Fills in `{name}`, and `{name:move|moves}` with the noun that the number takes.
 * @param {string} key @param {Record<string, unknown>} values
 */
export function say(key, values = {}) {
  const message = lesson.messages[document.documentElement.lang][key];
  return message.replace(/\{(\w+)(?::(\w+)\|(\w+))?\}/g, (_, name, one, many) => {
    const noun = values[name] === 1 ? one : many;
    return noun ? `${values[name]} ${noun}` : String(values[name]);
  });
}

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
