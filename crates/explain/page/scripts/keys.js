// The keyboard. The advertised keys work wherever the focus is, except in text that is being typed.
import { gameButtonFor } from "./game.js";
import { PHASES, jumpToPhase } from "./pane.js";
import { guess } from "./quiz.js";
import { TABS, showTab, state, update } from "./state.js";
import { ACTIONS, changeSpeed } from "./transport.js";

/** @param {number} by */
const changeTab = (by) => showTab(TABS[(TABS.indexOf(state.strategy) + by + TABS.length) % TABS.length]);

/** @type {Record<string, () => void>} */
const KEYS = {
  home: ACTIONS.first,
  arrowleft: ACTIONS.back,
  " ": ACTIONS.run,
  arrowright: ACTIONS.forward,
  end: ACTIONS.last,
  // What a presenter's clicker sends.
  pageup: ACTIONS.back,
  pagedown: ACTIONS.forward,
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
  q: () => update({ quizzing: !state.quizzing }),
  f: () => update({ filling: !state.filling }),
  ...Object.fromEntries(PHASES.map((phase, index) => [index + 1, () => jumpToPhase(0, phase)])),
};

/** Enter presses a tab or a playback button, and the up and down arrows work a menu, so there Space can play. */
const PRESSED_BY_SPACE = "button:not(.tabs *, .buttons *), [type=checkbox]";

/** Whether the focused control needs that key itself. @param {Element} target @param {string} key */
function hasOwnUse(target, key) {
  // An answer is digits, so the other keys keep their meaning until one is typed.
  if (target === guess) return guess.value !== "" || /^[\d ]$/.test(key);
  return target.matches("#puzzle input") || (key === " " && target.matches(PRESSED_BY_SPACE));
}

/** @param {string} key @returns {(() => void) | undefined} */
function actionFor(key) {
  if (key === "[" || key === "]") return () => changeTab(key === "[" ? -1 : 1);
  if (state.strategy !== "play") return Object.hasOwn(KEYS, key) ? KEYS[key] : undefined;
  const button = gameButtonFor(key);
  return button && (() => button.click());
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const key = event.key.toLowerCase();
  const target = event.target instanceof HTMLElement ? event.target : document.body;
  if (key === "escape") {
    target.blur();
    if (state.filling) update({ filling: false });
  }
  if (hasOwnUse(target, key) || event.ctrlKey || event.metaKey || event.altKey) return;
  // The digit then lands in the box.
  if (state.asking && /^\d$/.test(key)) return guess.focus();
  const action = actionFor(key);
  if (action) {
    event.preventDefault();
    action();
  }
}

/** A control used by pointer gives the focus back, so that Space goes on playing. */
function releaseFocusAfterPointer() {
  let byPointer = false;
  addEventListener("pointerdown", () => (byPointer = true), true);
  addEventListener("keydown", () => (byPointer = false), true);
  addEventListener("click", () => {
    const focused = document.activeElement;
    if (byPointer && focused instanceof HTMLElement && focused.matches("button, [type=checkbox]")) focused.blur();
  });
}

export function setUpKeys() {
  document.addEventListener("keydown", onKey);
  // Firefox presses a button when Space comes up, even if its going down was taken.
  document.addEventListener("keyup", (event) => {
    if (event.key === " " && event.target instanceof Element && !hasOwnUse(event.target, " ")) event.preventDefault();
  });
  releaseFocusAfterPointer();
}
