// Play: the reader makes the moves, and is then held against the best.
import { hasPrices } from "./data.js";
import { find, html, setText } from "./dom.js";
import { positionAt } from "./engine.js";
import { say, sayFor } from "./messages.js";
import { state, update } from "./state.js";
/** @import {Lesson, Num, Position} from "./types.js" */

/** A position, with the move that led to it. @typedef {{position: Position, via: string, price: Num}} Turn */

const [undo, hint, restart] = ["#undo", "#hint", "#restart"].map((id) => find(id, HTMLButtonElement));
const gameStatus = find("#game-status", HTMLElement);
/** @type {HTMLButtonElement[]} */
let moveButtons = [];
/** The lesson and language that those were made for. @type {unknown[]} */
let buttonsFor = [];
/** The moves that had been played when a hint was asked for. @type {number[] | undefined} */
let hintedAt;

/** The game so far. An address may hold illegal moves, and it ends before them. */
function trailSoFar() {
  const { lesson, played } = state;
  /** @type {Turn[]} */
  const trail = [];
  let position = positionAt(lesson, lesson.start);
  let move = { via: "", price: /** @type {Num} */ (0) };
  while (position) {
    const index = played[trail.length];
    trail.push({ position, via: move.via, price: move.price });
    const next = position.leads[index] ?? null;
    position = next === null ? undefined : positionAt(lesson, next);
    move = lesson.moves[index];
  }
  return trail;
}

/** @param {number[]} played */
function play(played) {
  const focused = document.activeElement;
  update({ played });
  // A disabled button drops the keyboard's place. At the end it must not land on one that clears the result.
  if (focused instanceof HTMLButtonElement && focused.disabled) (moveButtons.find((button) => !button.disabled) ?? gameStatus).focus();
}

const legallyPlayed = () => state.played.slice(0, trailSoFar().length - 1);

/** A move's key is its own number where that is a free digit, as 5 for ÷5. @param {Lesson} lesson */
function keysFor({ moves }) {
  const wishes = moves.map(({ via }) => via.match(/^.([1-9])$/)?.[1]);
  const spare = [..."123456789"].filter((digit) => !wishes.includes(digit));
  return wishes.map((wish, index) => (wish && wishes.indexOf(wish) === index ? wish : (spare.shift() ?? "")));
}

/** @param {Lesson} lesson */
function makeMoveButtons(lesson) {
  const keys = keysFor(lesson);
  moveButtons = lesson.moves.map(({ via, price }, index) => {
    const cost = hasPrices(lesson) ? [html("small", {}, say("game.price", { price }))] : [];
    const key = html("kbd", { "aria-hidden": "true" }, keys[index]);
    const button = html("button", { type: "button", class: "primary", "aria-keyshortcuts": keys[index] }, via, ...cost, key);
    button.onclick = () => play([...legallyPlayed(), index]);
    return button;
  });
  find("#game-moves", HTMLElement).replaceChildren(...moveButtons);
}

export function setUpGame() {
  undo.onclick = () => play(legallyPlayed().slice(0, -1));
  restart.onclick = () => play([]);
  hint.onclick = () => {
    hintedAt = state.played;
    update({});
  };
}

/** @param {string} key */
export const gameButtonFor = (key) => ({ u: undo, h: hint, r: restart })[key] ?? moveButtons[keysFor(state.lesson).indexOf(key)];

/** The place of the first move after which the best was out of reach, or −1. @param {Turn[]} trail */
function firstLoss(trail) {
  return trail.findIndex(({ position, price }, at) => {
    const before = trail[at - 1]?.position.fewest ?? null;
    if (before === null || position.fewest === null || before === "∞") return false;
    return position.fewest === "∞" || BigInt(price) + BigInt(position.fewest) > BigInt(before);
  });
}

/** @param {Turn[]} trail */
function statusOf(trail) {
  const { lesson } = state;
  const { n, fewest, best } = trail[trail.length - 1].position;
  const total = trail.reduce((sum, { price }) => sum + BigInt(price), 0n);
  const steps = total === 1n ? 1 : String(total);
  if (fewest === "∞") return say("game.dead", { n, goal: lesson.goal });
  if (n !== lesson.goal) {
    if (hintedAt !== state.played) return sayFor(lesson, "game.taken", { steps });
    return best === null ? say("game.unknown", { n }) : sayFor(lesson, "game.hinted", { n, fewest, via: lesson.moves[best].via });
  }
  if (trail.length === 1) return say("say.done.already", { start: n });

  const score = { steps, fewest: trail[0].position.fewest };
  if (String(steps) === String(score.fewest)) return sayFor(lesson, "game.won", score);
  const number = firstLoss(trail);
  const before = trail[number - 1]?.position;
  if (score.fewest === null || !before) return `${sayFor(lesson, "game.taken", score)} ${say("game.unknown", { n: lesson.start })}`;
  const better = before.leads[before.best ?? 0];
  return sayFor(lesson, "game.lost", { ...score, number, n: before.n, next: trail[number].position.n, better });
}

export function renderGame() {
  const { lesson, lang } = state;
  if (buttonsFor[0] !== lesson || buttonsFor[1] !== lang) makeMoveButtons(lesson);
  buttonsFor = [lesson, lang];
  const trail = trailSoFar();
  const { n, leads } = trail[trail.length - 1].position;
  const isOver = n === lesson.goal;
  const lacksEngine = trail.length <= state.played.length && (leads[state.played[trail.length - 1]] ?? null) !== null;

  setText(find("#game-prompt", HTMLElement), sayFor(lesson, "game.prompt", lesson));
  setText(find("#counter", HTMLElement), String(n));
  find("#counter", HTMLElement).style.setProperty("--digits", String(String(n).length));
  setText(gameStatus, lacksEngine ? say("bad.engine") : statusOf(trail));
  moveButtons.forEach((button, index) => (button.disabled = leads[index] === null));
  undo.disabled = restart.disabled = trail.length === 1;
  hint.disabled = isOver;

  const lost = isOver ? firstLoss(trail) : -1;
  const chips = trail.map(({ position, via }, at) =>
    html("li", { class: at === lost ? "wrong" : "" }, `${at === lost ? "✗ " : ""}${via && `${via} → `}${position.n}`),
  );
  find("#trail", HTMLElement).replaceChildren(...chips);
}
