// Play: the reader makes the moves, and is then held against the best.
import { find, html, setText } from "./dom.js";
import { chipElement } from "./drawing.js";
import { lesson, moveBetween } from "./lesson.js";
import { say } from "./messages.js";

/** The values so far, each with the move that led to it. */
const trail = [{ value: lesson.start, via: "" }];
let hinting = false;

const counter = () => trail[trail.length - 1].value;
const moveButtons = lesson.moves.map((via) => html("button", { type: "button", class: "primary" }, via));
const [undo, hint, restart] = ["#undo", "#hint", "#restart"].map((id) => find(id, HTMLButtonElement));

/** @param {() => unknown} change */
function act(change) {
  const focused = document.activeElement;
  hinting = false;
  change();
  renderGame();
  // A disabled button drops the keyboard's place.
  if (focused instanceof HTMLButtonElement && focused.disabled) {
    [...moveButtons, restart].find((button) => !button.disabled)?.focus();
  }
}

export function setUpGame() {
  find("#game-moves", HTMLElement).append(...moveButtons);
  moveButtons.forEach((button, index) => {
    const lead = () => lesson.positions[counter()].leads[index] ?? counter();
    button.onclick = () => act(() => trail.push({ value: lead(), via: lesson.moves[index] }));
  });
  undo.onclick = () => act(() => trail.pop());
  hint.onclick = () => act(() => (hinting = true));
  restart.onclick = () => act(() => trail.splice(1));
}

/** @param {string} key */
export const gameButtonFor = (key) => ({ u: undo, h: hint })[key] ?? moveButtons[Number(key) - 1];

/** The place in the trail of the first move that did not bring the goal nearer, or −1. */
const firstLoss = () =>
  trail.findIndex(({ value }, at) => at > 0 && lesson.positions[value].fewest >= lesson.positions[trail[at - 1].value].fewest);

function status() {
  const [n, steps, number] = [counter(), trail.length - 1, firstLoss()];
  const { fewest, best } = lesson.positions[n];
  if (hinting) return say("game.hinted", { n, fewest, via: moveBetween(n, best) });
  if (n !== lesson.goal) return say("game.taken", { steps });
  if (steps === 0) return say("say.done.already", { start: n });
  const score = { steps, fewest: lesson.positions[lesson.start].fewest };
  if (number < 0) return say("game.won", score);
  const before = trail[number - 1].value;
  return say("game.lost", { ...score, number, n: before, next: trail[number].value, better: lesson.positions[before].best });
}

export function renderGame() {
  const isOver = counter() === lesson.goal;
  setText(find("#game-prompt", HTMLElement), say("game.prompt", lesson));
  setText(find("#counter", HTMLElement), String(counter()));
  setText(find("#game-status", HTMLElement), status());
  moveButtons.forEach((button, index) => (button.disabled = lesson.positions[counter()].leads[index] === null));
  undo.disabled = restart.disabled = trail.length === 1;
  hint.disabled = isOver;
  const lost = isOver ? firstLoss() : -1;
  const chips = trail.map(({ value, via }, at) => ({
    text: `${at === lost ? "✗ " : ""}${via && `${via} → `}${value}`,
    look: at === lost ? "wrong" : "",
  }));
  find("#trail", HTMLElement).replaceChildren(...chips.map(chipElement));
}
