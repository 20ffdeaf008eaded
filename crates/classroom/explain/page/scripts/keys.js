// The keyboard. The advertised keys work wherever the focus is, except in text that is being typed.
import { restFocus } from "./dom.js";
import { gameButtonFor } from "./game.js";
import { PHASES, jumpToPhase } from "./pane.js";
import { guess } from "./quiz.js";
import { offeredTabs, showTab, state, update } from "./state.js";
import { ACTIONS, changeSpeed } from "./transport.js";

/** @param {number} by */
function changeTab(by) {
  const tabs = offeredTabs();
  showTab(tabs[(tabs.indexOf(state.strategy) + by + tabs.length) % tabs.length]);
}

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
  c: () => update({ coding: Boolean(state.beside) && !state.coding }),
  f: () => update({ filling: !state.filling }),
  ...Object.fromEntries(PHASES.map((phase, index) => [index + 1, () => jumpToPhase(0, phase)])),
};

/** Enter presses a playback button, and the up and down arrows work a menu, so there Space can play. */
const PRESSED_BY_SPACE = "button:not(.buttons *), [type=checkbox]";
/** On a layout such as the Korean, a letter's key goes by the Latin letter in its place. @param {KeyboardEvent} event */
function keyOf({ key, code }) {
  const isOtherScript = key === "Process" || /^[^\p{sc=Latin}\P{L}]$/u.test(key);
  return (isOtherScript ? code.replace(/^Key/, "") : key).toLowerCase();
}

/** Whether the focused control needs that key itself. @param {Element} target @param {string} key */
function hasOwnUse(target, key) {
  // An answer begins with a digit or a sign, so the other keys keep their meaning until one is typed.
  if (target === guess) return guess.value !== "" || /^[-+\d ]$/.test(key);
  if (target.matches(".code") && ["home", "end", "pageup", "pagedown"].includes(key)) return true;
  return target.matches(".field input") || (key === " " && target.matches(PRESSED_BY_SPACE));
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
  const key = keyOf(event);
  const target = event.target instanceof HTMLElement ? event.target : document.body;
  if (key === "escape") {
    restFocus();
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

/** A control used by pointer gives the focus back to the lesson, so that Space goes on playing. */
function releaseFocusAfterPointer() {
  let byPointer = false;
  addEventListener("pointerdown", () => (byPointer = true), true);
  addEventListener("keydown", () => (byPointer = false), true);
  addEventListener("click", () => {
    if (byPointer && document.activeElement?.matches("button, [type=checkbox]")) restFocus();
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
