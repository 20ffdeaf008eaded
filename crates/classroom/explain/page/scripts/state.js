// Where the reader is. Every change goes through `update`, which redraws the page.
import { areSameFields, fieldsOf, written } from "./data.js";
import { isCompact } from "./dom.js";
import { levelSteps } from "./timeline.js";
/** @import {Lesson} from "./types.js" */

export const STRATEGIES = written.chapters.map((chapter) => chapter.name);
/** The names of the tabs in each group. @type {Map<string, string[]>} */
export const GROUPS = new Map();
for (const { group, name } of [...written.chapters, { group: "play", name: "play" }]) GROUPS.set(group, [...(GROUPS.get(group) ?? []), name]);
export const TABS = [...GROUPS.values()].flat();
/** BFS that ignores the costs. It says something new only where BFS declines. */
export const ANYWAY = "bfs:anyway";

/** @typedef {{step: number, beside: string}} Place */

export const state = {
  /** @type {Lesson} */
  lesson: written,
  strategy: TABS[0],
  /** The strategy shown beside it, or "". */
  beside: "",
  step: 0,
  /** Where each of the other tabs was left. @type {Record<string, Place>} */
  places: {},
  /** The game so far, as indices into each position's moves. @type {number[]} */
  played: [],
  lang: document.documentElement.lang,
  code: "Rust",
  /** "light" or "dark", or "" to follow the system. */
  theme: "",
  running: false,
  speed: 1,
  quizzing: false,
  /** Whether the frame's question is open. It comes between that frame and the next. */
  asking: false,
  /** Whether the picture fills the window. */
  filling: false,
  /** Whether the legend is shown, or undefined for wherever there is room. @type {boolean | undefined} */
  legend: undefined,
  /** Whether a comparison shows its code in place of its pictures. */
  coding: false,
};

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export const onChange = (listener) => listeners.push(listener);

export function shownChapters() {
  const names = state.strategy === "play" ? [] : [state.strategy, state.beside];
  return names.flatMap((name) => state.lesson.chapters.filter((chapter) => chapter.name === name));
}

/** Whether the page's BFS declines the lesson's puzzle for its costs. */
export const doesBfsDecline = () => state.lesson.chapters.some(({ name, absence }) => name === "bfs" && absence?.say === "absent.costs");

export function offeredTabs() {
  const hasAnyway = doesBfsDecline() || !TABS.includes("bfs") || state.strategy === ANYWAY || state.beside === ANYWAY;
  return TABS.filter((name) => name !== ANYWAY || hasAnyway);
}

let steps = levelSteps([]);

export const lastStep = () => steps.length - 1;
/** The frame of each chapter that is shown. */
export const framesShown = () => steps[state.step];

/** The first step at which one side shows that frame. @param {number} side @param {number} frame */
export const stepShowing = (side, frame) => steps.findIndex((frames) => frames[side] === frame);

/** The step after or before this one. While the quiz covers the second side, a step must move the first. @param {1 | -1} by */
export function nextStep(by) {
  const [frame] = framesShown();
  return hasQuestionsLeft() && frame + by >= 0 ? stepShowing(0, frame + by) : state.step + by;
}

/** The question that the next step would answer, if the quiz is on. */
export const comingQuestion = () => (state.quizzing ? shownChapters()[0]?.frames[framesShown()[0]]?.ask : undefined);

/** Whether the quiz has a question left, which another strategy's pane might answer. */
export const hasQuestionsLeft = () => state.quizzing && (shownChapters()[0]?.frames ?? []).slice(framesShown()[0]).some(({ ask }) => ask);

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  const goesElsewhere = ["lesson", "strategy", "beside", "step"].some((name) => name in changes);
  Object.assign(state, goesElsewhere ? { asking: false } : {}, changes);
  if (state.beside === state.strategy) state.beside = "";
  steps = levelSteps(shownChapters());
  state.step = Math.min(Math.max(state.step, 0), lastStep());
  if (state.step === lastStep()) state.running = false;
  if (!comingQuestion()) state.asking = false;
  // Setting it, even to the same, makes the browser work out every style anew.
  if (document.documentElement.lang !== state.lang) document.documentElement.lang = state.lang;
  for (const listener of listeners) listener();
}

/** Plain recursion says most beside the recursion that remembers, where there is room for both.
 * @param {string} tab @returns {Place} */
function firstPlaceIn(tab) {
  const hasPartner = tab === "naive" && STRATEGIES.includes("memoized") && !isCompact();
  return { step: 0, beside: hasPartner ? "memoized" : "" };
}

/** @param {string} strategy */
export function showTab(strategy) {
  const places = { ...state.places, [state.strategy]: { step: state.step, beside: state.beside } };
  update({ strategy, places, running: false, coding: false, ...(places[strategy] ?? firstPlaceIn(strategy)) });
}

/** Keeps the first pane on its frame. @param {string} beside */
export function showBeside(beside) {
  const [frame] = framesShown();
  update({ beside });
  update({ step: stepShowing(0, frame) });
}

/** Begins every tab and the game anew, or only those that show greedy if just its policy has changed. @param {Lesson} lesson */
export function showLesson(lesson) {
  if (lesson === state.lesson) return update({});
  const isSamePuzzle = areSameFields({ ...fieldsOf(lesson), policy: "" }, { ...fieldsOf(state.lesson), policy: "" });
  /** @type {(tab: string, place: Place) => number} */
  const stepIn = (tab, { step, beside }) => (isSamePuzzle && ![tab, beside].includes("greedy") ? step : 0);
  const places = Object.entries(state.places).map(([tab, place]) => [tab, { ...place, step: stepIn(tab, place) }]);
  update({ lesson, places: Object.fromEntries(places), step: stepIn(state.strategy, state), played: isSamePuzzle ? state.played : [], running: false });
}
