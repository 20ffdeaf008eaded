// The address's fragment keeps what is worth sharing, and the history entry keeps the other tabs.
import { FIELD_NAMES, PUZZLE_FIELDS, fieldsOf, written } from "./data.js";
import { STRATEGIES, TABS, state } from "./state.js";
/** @import {Fields} from "./types.js" */

const WRITTEN_IN = document.documentElement.lang;
/** Browsers refuse an address that changes much more often. The fastest playback is slower. */
const ADDRESS_MILLISECONDS = 110;
/** Each move of a game in the address is worked out again. */
const LONGEST_GAME = 2000;
/** A move is its place in the list: one character, or more in brackets. */
const MOVE_RADIX = 36;

function fragment() {
  const { strategy, beside, step, lang, code, theme, quizzing, played, lesson } = state;
  const parts = new URLSearchParams({ strategy, frame: String(step + 1), lang });
  const game = played.map((move) => move.toString(MOVE_RADIX).replace(/..+/, "($&)")).join("");
  const optional = { beside, code: code === "Rust" ? "" : code, theme, quiz: quizzing ? "on" : "", played: game, policy: lesson.policy };
  for (const [name, value] of Object.entries(optional)) {
    if (value) parts.set(name, value);
  }
  if (lesson !== written) {
    for (const name of PUZZLE_FIELDS) parts.set(name, fieldsOf(lesson)[name].replaceAll(", ", ","));
  }
  return `#${parts}`.replaceAll("+", "%20").replace(/%2C|%2F|%3A/g, decodeURIComponent);
}

let isResting = false;
let isStale = false;

/** Writes at once, and then rests before it writes again. */
export function writeAddress() {
  isStale = isResting;
  if (isResting) return;
  isResting = true;
  setTimeout(() => {
    isResting = false;
    if (isStale) writeAddress();
  }, ADDRESS_MILLISECONDS);
  try {
    history.replaceState({ places: state.places, speed: state.speed }, "", fragment());
  } catch {
    // Some viewers forbid it, and the page works without.
  }
}

/** The puzzle in the address. What that leaves out is as the page was written.
 * @param {URL} address @returns {Fields} */
export function fieldsInAddress(address) {
  const fields = fieldsOf(written);
  // In moves typed into the address, a + is a plus and not a space.
  const parts = new URLSearchParams(address.hash.slice(1).replaceAll("+", "%2B"));
  for (const name of FIELD_NAMES) fields[name] = parts.get(name) ?? fields[name];
  return fields;
}

/** Anything in the fragment that names nothing is ignored.
 * @param {URL} address @returns {Partial<typeof state>} */
export function placeInAddress(address) {
  const parts = new URLSearchParams(address.hash.slice(1));
  /** @type {(name: string, allowed: string[], otherwise: string) => string} */
  const pick = (name, allowed, otherwise) => allowed.find((value) => value === parts.get(name)) ?? otherwise;
  return {
    strategy: pick("strategy", TABS, TABS[0]),
    beside: pick("beside", STRATEGIES, ""),
    step: (Math.trunc(Number(parts.get("frame"))) || 1) - 1,
    lang: pick("lang", Object.keys(written.messages), WRITTEN_IN),
    code: pick("code", written.listings.map((listing) => listing.language), "Rust"),
    theme: pick("theme", ["light", "dark"], state.theme),
    quizzing: !["off", "0", "false", "no"].includes((parts.get("quiz") ?? "off").toLowerCase()),
    played: [...(parts.get("played") ?? "").slice(0, LONGEST_GAME).matchAll(/\((\w+)\)|./g)].map(([short, long]) => parseInt(long ?? short, MOVE_RADIX)),
    places: history.state?.places ?? {},
    speed: history.state?.speed ?? state.speed,
  };
}
