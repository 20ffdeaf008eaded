// A listing, coloured, with the current line lit.
import { html, keepInView } from "./dom.js";

const KEYWORDS = "class const continue final fn for fun if import in let match mut of public return static use val var while";
const TOKENS = new RegExp(`(//.*)|("[^"]*"|\`[^\`]*\`)|\\b(\\d+)\\b|\\b(${KEYWORDS.replaceAll(" ", "|")})\\b`, "g");
const TOKEN_LOOKS = ["comment", "string", "number", "keyword"];

/** @param {string} line @param {string} language */
function coloured(line, language) {
  /** @type {(Node | string)[]} */
  const parts = [];
  let done = 0;
  for (const match of line.matchAll(TOKENS)) {
    // In Python, `//` divides.
    if (match[1] && language === "Python") continue;
    const look = TOKEN_LOOKS[match.slice(1).findIndex(Boolean)];
    parts.push(line.slice(done, match.index), html("span", { class: look }, match[0]));
    done = match.index + match[0].length;
  }
  return [...parts, line.slice(done), "\n"];
}

/** @param {HTMLElement} box @param {string} name @param {import("./lesson.js").Listing} listing @param {string} key */
export function showCode(box, name, listing, key) {
  if (box.dataset.shown !== `${name} ${listing.language}`) {
    box.dataset.shown = `${name} ${listing.language}`;
    const lines = listing.lines.map((line) => {
      const style = `--indent: ${line.length - line.trimStart().length}ch`;
      return html("code", { style }, ...coloured(line, listing.language));
    });
    box.replaceChildren(...lines);
  }
  box.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const line = box.children[listing.keys[key]];
  line.setAttribute("aria-current", "step");
  keepInView(box, line);
}

/** Where the clipboard is out of reach, selecting the code is the next best thing.
 * @param {HTMLElement} box @returns {Promise<boolean>} Whether it was copied. */
export async function copyCode(box) {
  try {
    await navigator.clipboard.writeText(box.textContent ?? "");
    return true;
  } catch {
    getSelection()?.selectAllChildren(box);
    return false;
  }
}
