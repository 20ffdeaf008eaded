// Moving through the frames: the buttons, the timeline and playback.
import { find, setOptions, setText } from "./dom.js";
import { say, tabName } from "./messages.js";
import { openQuestion } from "./quiz.js";
import { comingQuestion, lastStep, nextStep, offeredTabs, showBeside, state, update } from "./state.js";

const SPEEDS = [0.5, 1, 2, 4, 16];
/** Long enough to read a frame's narration. */
const FRAME_MILLISECONDS = 2000;

const timeline = find("#timeline", HTMLInputElement);
const speeds = find("#speed", HTMLSelectElement);
const besides = find("#beside", HTMLSelectElement);
const quizzing = find("#quizzing", HTMLInputElement);
let playTimer = 0;

/** @param {number} step */
const goTo = (step) => update({ step, running: false });
/** @param {boolean} running */
const advance = (running) => (comingQuestion() ? openQuestion() : update({ step: nextStep(1), running }));

/** @param {number} by */
export const changeSpeed = (by) => update({ speed: SPEEDS[SPEEDS.indexOf(state.speed) + by] ?? state.speed });

/** Each button's action, by its id. */
export const ACTIONS = {
  first: () => goTo(0),
  back: () => goTo(state.asking ? state.step : nextStep(-1)),
  run: () => (state.asking ? openQuestion() : update({ running: !state.running, step: state.step === lastStep() ? 0 : state.step })),
  forward: () => advance(false),
  last: () => goTo(lastStep()),
};

export function setUpTransport() {
  for (const [id, action] of Object.entries(ACTIONS)) find(`#${id}`, HTMLElement).onclick = action;
  timeline.oninput = () => goTo(timeline.valueAsNumber - 1);
  speeds.onchange = () => update({ speed: Number(speeds.value) });
  besides.onchange = () => showBeside(besides.value);
  quizzing.onchange = () => update({ quizzing: quizzing.checked });
}

export function renderTransport() {
  timeline.max = String(lastStep() + 1);
  timeline.valueAsNumber = state.step + 1;
  setText(find("#position", HTMLElement), `${state.step + 1} / ${lastStep() + 1}`);
  setOptions(speeds, SPEEDS.map((times) => [String(times), `${times}×`]), String(state.speed));
  const others = offeredTabs().filter((name) => name !== state.strategy && name !== "play");
  setOptions(besides, [["", say("ui.alone")], ...others.map((name) => [name, tabName(name)])], state.beside);
  quizzing.checked = state.quizzing;

  const run = find("#run", HTMLElement);
  run.classList.toggle("running", state.running);
  run.dataset.label = state.running ? "ui.pause" : "ui.run";
  clearTimeout(playTimer);
  if (state.running) playTimer = window.setTimeout(() => advance(true), FRAME_MILLISECONDS / state.speed);
}
