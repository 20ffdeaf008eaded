// Making and finding elements. Text always goes in as text, never as markup.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} E
 * @param {E} element @param {Attributes} attributes @param {(Node | string)[]} children
 */
function filledIn(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Attributes} attributes @param {(Node | string)[]} children
 */
export function html(tag, attributes, ...children) {
  return filledIn(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {(Node | string)[]} children */
export function svg(tag, attributes, ...children) {
  return filledIn(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {string} selector @param {new () => E} type @param {ParentNode} within
 * @returns {E}
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** Leaves unchanged text alone, so that a screen reader does not repeat it.
 * @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {HTMLSelectElement} select @param {string[][]} options Values and labels. @param {string} chosen */
export function setOptions(select, options, chosen) {
  const wanted = options.join();
  if (select.dataset.options !== wanted) {
    select.replaceChildren(...options.map(([value, label]) => html("option", { value }, label)));
    select.dataset.options = wanted;
  }
  select.value = chosen;
}

/** Scrolls only `box`, and only if `target` is near its edge or beyond.
 * @param {Element} box @param {Element | null | undefined} target */
export function keepInView(box, target) {
  if (!target) return;
  const outer = box.getBoundingClientRect();
  const inner = target.getBoundingClientRect();
  /** @type {(from: number, to: number, low: number, high: number) => number} */
  const offset = (from, to, low, high) => {
    const margin = Math.min(48, (high - low) / 5);
    const fits = to - from < high - low - 2 * margin;
    return fits && (from < low + margin || to > high - margin) ? (from + to - low - high) / 2 : 0;
  };
  box.scrollBy(
    offset(inner.left, inner.right, outer.left, outer.right),
    offset(inner.top, inner.bottom, outer.top, outer.bottom),
  );
}

/** Whether the screen is a phone's. `compact.css` has the same test. */
export const isCompact = () => matchMedia("(max-width: 860px), (max-height: 480px)").matches;

/** Where the keyboard's place goes when its control is hidden or done with. Every key works there. */
export const restFocus = () => find("main", HTMLElement).focus({ preventScroll: true });
