// Where the reader is. The address's fragment keeps the part that is worth sharing.
import { chapterNamed, lesson } from "./lesson.js";

export const VIEWS = [...lesson.chapters.map((chapter) => chapter.name), "play"];
const WRITTEN_IN = document.documentElement.lang;

export const state = {
  strategy: VIEWS[0],
  /** The strategy shown beside it, or "". */
  beside: "",
  frame: 0,
  lang: WRITTEN_IN,
  code: "Rust",
  running: false,
  speed: 1,
  quizzing: false,
};

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export const onChange = (listener) => listeners.push(listener);

export const shownChapters = () =>
  state.strategy === "play" ? [] : [state.strategy, state.beside].flatMap((name) => chapterNamed(name) ?? []);

export const lastFrame = () => Math.max(0, ...shownChapters().map((chapter) => chapter.frames.length - 1));

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  Object.assign(state, changes);
  if (state.beside === state.strategy) state.beside = "";
  state.frame = Math.min(Math.max(state.frame, 0), lastFrame());
  if (state.frame === lastFrame()) state.running = false;
  document.documentElement.lang = state.lang;
  for (const listener of listeners) listener();
  writeAddress();
}

/** @param {string} strategy */
export const showView = (strategy) => update({ strategy, frame: 0, running: false });

let pendingAddress = 0;

function writeAddress() {
  const { strategy, beside, frame, lang, code } = state;
  const parts = new URLSearchParams({ strategy, frame: String(frame + 1), lang });
  if (beside) parts.set("beside", beside);
  if (code !== "Rust") parts.set("code", code);
  // Browsers refuse an address that changes many times a second.
  clearTimeout(pendingAddress);
  pendingAddress = window.setTimeout(() => history.replaceState(null, "", `#${parts}`), 150);
}

/** Anything in the fragment that names nothing is ignored. */
export function readAddress() {
  const parts = new URLSearchParams(location.hash.slice(1));
  /** @type {(name: string, allowed: string[], otherwise: string) => string} */
  const pick = (name, allowed, otherwise) => allowed.find((value) => value === parts.get(name)) ?? otherwise;
  return {
    strategy: pick("strategy", VIEWS, VIEWS[0]),
    beside: pick("beside", VIEWS.slice(0, -1), ""),
    frame: (Math.trunc(Number(parts.get("frame"))) || 1) - 1,
    lang: pick("lang", Object.keys(lesson.messages), WRITTEN_IN),
    code: pick("code", lesson.chapters[0].listings.map((listing) => listing.language), "Rust"),
  };
}
