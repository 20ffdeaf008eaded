// A listing, with the rules in force written in, coloured, and with the current line lit.
import { written } from "./data.js";
import { html, keepInView } from "./dom.js";
import { say } from "./messages.js";
/** @import {Lesson, Listing} from "./types.js" */

const KEYWORDS =
  "break class const continue def else final fn for from fun function if import in int let long " +
  "mut not of public return static use using val var while";
const TOKENS = new RegExp(`(^\\s*(?://|# |/\\*).*)|("[^"]*"|\`[^\`]*\`)|\\b(\\d+)\\b|\\b(${KEYWORDS.replaceAll(" ", "|")})\\b`, "g");
const TOKEN_LOOKS = ["comment", "string", "number", "keyword"];

/** Only rules of the classic kind have programs, and a policy that the reader wrote has none.
 * @param {Lesson} lesson @param {string} strategy */
export function listingsFor({ divisors, policy }, strategy) {
  return divisors && !(policy && strategy === "greedy") ? written.listings.filter((listing) => listing.strategy === strategy) : [];
}

/** @param {Listing} listing @param {Lesson} lesson */
function linesFor({ lines, keys }, { divisors, goal }) {
  const comments = Object.entries(written.messages.en).filter(([key]) => key.startsWith("code."));
  return lines.map((line, index) => {
    if (index === keys.divisors) return line.replace("2, 3", divisors?.join(", ") ?? "");
    if (index === keys.goal) return line.replace("= 1", `= ${goal}`);
    const comment = comments.find(([, english]) => line.endsWith(english));
    return comment ? line.replace(comment[1], say(comment[0])) : line;
  });
}

/** @param {string} line */
function coloured(line) {
  /** @type {(Node | string)[]} */
  const parts = [];
  let done = 0;
  for (const match of line.matchAll(TOKENS)) {
    const look = TOKEN_LOOKS[match.slice(1).findIndex(Boolean)];
    parts.push(line.slice(done, match.index), html("span", { class: look }, match[0]));
    done = match.index + match[0].length;
  }
  return [...parts, line.slice(done), "\n"];
}

/** @param {HTMLElement} box @param {Listing} listing @param {Lesson} lesson @param {string | undefined} key */
export function showCode(box, listing, lesson, key) {
  const lines = linesFor(listing, lesson);
  if (box.textContent !== `${lines.join("\n")}\n`) {
    /** @param {string} line */
    const style = (line) => `--indent: ${line.length - line.trimStart().length}ch`;
    box.replaceChildren(...lines.map((line) => html("code", { style: style(line) }, ...coloured(line))));
  }
  box.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const line = key ? box.children[listing.keys[key]] : undefined;
  line?.setAttribute("aria-current", "step");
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
