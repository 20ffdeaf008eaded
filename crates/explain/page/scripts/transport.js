// Moving through the frames: the buttons, the timeline, playback and the keys.
import { find, setOptions, setText } from "./dom.js";
import { gameButtonFor } from "./game.js";
import { lesson } from "./lesson.js";
import { say } from "./messages.js";
import { PHASES, jumpToPhase } from "./pane.js";
import { insist, openQuestion } from "./quiz.js";
import { VIEWS, lastFrame, showView, shownChapters, state, update } from "./state.js";

const SPEEDS = [0.5, 1, 2, 4, 16];
/** Long enough to read a frame's narration. */
const FRAME_MILLISECONDS = 2000;

const timeline = find("#timeline", HTMLInputElement);
const speed = find("#speed", HTMLSelectElement);
const beside = find("#beside", HTMLSelectElement);
const quizzing = find("#quizzing", HTMLInputElement);
let timer = 0;

/** @param {number} frame */
const goTo = (frame) => update({ frame, running: false });
/** @param {boolean} running */
const advance = (running) => (openQuestion() ? insist() : update({ frame: state.frame + 1, running }));
/** @param {number} by */
const changeSpeed = (by) => update({ speed: SPEEDS[SPEEDS.indexOf(state.speed) + by] ?? state.speed });
/** @param {number} by */
const changeView = (by) => showView(VIEWS[(VIEWS.indexOf(state.strategy) + by + VIEWS.length) % VIEWS.length]);

/** Each button's action, by its id. */
const ACTIONS = {
  first: () => goTo(0),
  back: () => goTo(state.frame - 1),
  run: () => update({ running: !state.running, frame: state.frame === lastFrame() ? 0 : state.frame }),
  forward: () => advance(false),
  last: () => goTo(lastFrame()),
};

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
  ...Object.fromEntries(PHASES.map((phase, index) => [index + 1, () => jumpToPhase(shownChapters()[0], phase)])),
};

/** Whether the focused control needs that key itself. @param {Element} target @param {string} key */
function hasOwnUse(target, key) {
  // An answer is digits, so the other keys keep their meaning until one is typed.
  if (target.id === "guess") return !target.matches(":placeholder-shown") || /^[\d ]$/.test(key);
  return target.matches(key === " " ? "button, input, select" : "select");
}

/** A control used by pointer gives the keys back, so that Space and the arrows go on stepping. */
function releaseFocusAfterPointer() {
  let byPointer = false;
  addEventListener("pointerdown", () => (byPointer = true), true);
  addEventListener("keydown", () => (byPointer = false), true);
  for (const [type, controls] of [["click", "button"], ["change", "select, input:not(#guess)"]]) {
    addEventListener(type, () => {
      const focused = document.activeElement;
      if (byPointer && focused instanceof HTMLElement && focused.matches(controls)) focused.blur();
    });
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const key = event.key.toLowerCase();
  const target = event.target instanceof HTMLElement ? event.target : document.body;
  if (key === "escape") target.blur();
  if (hasOwnUse(target, key) || event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "[" || key === "]") return changeView(key === "[" ? -1 : 1);
  if (state.strategy === "play") return gameButtonFor(key)?.click();
  if (Object.hasOwn(KEYS, key)) {
    event.preventDefault();
    KEYS[key]();
  }
}

export function setUpTransport() {
  for (const [id, action] of Object.entries(ACTIONS)) find(`#${id}`, HTMLElement).onclick = action;
  timeline.oninput = () => goTo(timeline.valueAsNumber);
  speed.onchange = () => update({ speed: Number(speed.value) });
  beside.onchange = () => update({ beside: beside.value });
  quizzing.onchange = () => update({ quizzing: quizzing.checked });
  document.addEventListener("keydown", onKey);
  releaseFocusAfterPointer();
}

export function renderTransport() {
  timeline.max = String(lastFrame());
  timeline.valueAsNumber = state.frame;
  setText(find("#position", HTMLElement), `${state.frame + 1} / ${lastFrame() + 1}`);
  setOptions(speed, SPEEDS.map((times) => [String(times), `${times}×`]), String(state.speed));
  const others = lesson.chapters.filter(({ name }) => name !== state.strategy);
  setOptions(beside, [["", say("ui.alone")], ...others.map(({ name }) => [name, say(`tab.${name}`)])], state.beside);
  quizzing.checked = state.quizzing;

  const run = find("#run", HTMLElement);
  run.classList.toggle("running", state.running);
  run.dataset.label = state.running ? "ui.pause" : "ui.run";
  clearTimeout(timer);
  if (state.running) timer = window.setTimeout(() => advance(true), FRAME_MILLISECONDS / state.speed);
}
