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
/** The labels that those were made for. */
let buttonsFor = "";
/** The moves that had been played when a hint was asked for. @type {number[] | undefined} */
let hintedAt;

/** @type {(position: Position, index: number) => Num | null} */
const nextBy = (position, index) => position.moves[index]?.next ?? null;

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
    const next = nextBy(position, index);
    move = position.moves[index];
    position = next === null ? undefined : positionAt(lesson, next);
  }
  return trail;
}

/** @param {number[]} played */
function play(played) {
  const focused = document.activeElement;
  update({ played });
  // A button that is disabled or gone drops the keyboard's place. At the end it must not land on one that clears the result.
  if (focused instanceof HTMLButtonElement && (focused.disabled || !focused.isConnected)) {
    const way = undo.classList.contains("primary") ? undo : moveButtons.find((button) => !button.disabled);
    (way ?? gameStatus).focus();
  }
}

const legallyPlayed = () => state.played.slice(0, trailSoFar().length - 1);

/** A move's key is its own number where that is a free digit, as 5 for ÷5. @param {Position} position */
function keysFor({ moves }) {
  const wishes = moves.map(({ via }) => via.match(/^.([1-9])$/)?.[1]);
  const spare = [..."123456789"].filter((digit) => !wishes.includes(digit));
  return wishes.map((wish, index) => (wish && wishes.indexOf(wish) === index ? wish : (spare.shift() ?? "")));
}

/** @param {Lesson} lesson @param {Position} position */
function makeMoveButtons(lesson, position) {
  const keys = keysFor(position);
  moveButtons = position.moves.map(({ via, price }, index) => {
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
    gameStatus.scrollIntoView({ block: "nearest" });
  };
}

/** @param {string} key */
export const gameButtonFor = (key) => ({ u: undo, h: hint, r: restart })[key] ?? moveButtons.find((button) => button.getAttribute("aria-keyshortcuts") === key);

/** The place of the first move after which the best was out of reach, or −1. @param {Turn[]} trail */
function firstLoss(trail) {
  return trail.findIndex(({ position, price }, at) => {
    const before = trail[at - 1]?.position.fewest ?? null;
    if (before === null || position.fewest === null || before === "∞") return false;
    return position.fewest === "∞" || BigInt(price) + BigInt(position.fewest) > BigInt(before);
  });
}

/** The place of the move after which there was no route, though there had been one, or −1. @param {Turn[]} trail */
const firstDeadEnd = (trail) => (trail[0].position.fewest === "∞" ? -1 : trail.findIndex(({ position }) => position.fewest === "∞"));

/** The move at that place, and the best one instead. @param {Turn[]} trail @param {number} number */
function mistakeAt(trail, number) {
  const { n, best, moves } = trail[number - 1].position;
  const { via, position } = trail[number];
  return { number, n, via, next: position.n, instead: moves[best ?? 0].via, better: moves[best ?? 0].next };
}

/** @param {Turn[]} trail */
function statusOf(trail) {
  const { lesson } = state;
  const { n, fewest, best, moves } = trail[trail.length - 1].position;
  const total = trail.reduce((sum, { price }) => sum + BigInt(price), 0n);
  const steps = total === 1n ? 1 : String(total);
  if (firstDeadEnd(trail) > 0) return say("game.stranded", { ...mistakeAt(trail, firstDeadEnd(trail)), goal: lesson.goal });
  if (fewest === "∞") return say("game.dead", { n, goal: lesson.goal });
  if (n !== lesson.goal) {
    if (hintedAt !== state.played) return sayFor(lesson, "game.taken", { steps });
    return best === null ? say("game.unknown", { n }) : sayFor(lesson, "game.hinted", { n, fewest, via: moves[best].via });
  }
  if (trail.length === 1) return say("say.done.already", { start: n });

  const score = { steps, fewest: trail[0].position.fewest };
  if (String(steps) === String(score.fewest)) return sayFor(lesson, "game.won", score);
  const number = firstLoss(trail);
  if (score.fewest === null || number < 0) return `${sayFor(lesson, "game.taken", score)} ${say("game.unknown", { n: lesson.start })}`;
  return sayFor(lesson, "game.lost", { ...score, ...mistakeAt(trail, number) });
}

export function renderGame() {
  const { lesson, lang } = state;
  const trail = trailSoFar();
  const { position } = trail[trail.length - 1];
  const { n, fewest } = position;
  const labels = [lang, hasPrices(lesson), ...position.moves.map(({ via, price }) => [via, price])].join();
  if (buttonsFor !== labels) makeMoveButtons(lesson, position);
  buttonsFor = labels;
  const isStranded = firstDeadEnd(trail) > 0;
  const isOver = n === lesson.goal;
  const lacksEngine = trail.length <= state.played.length && nextBy(position, state.played[trail.length - 1]) !== null;

  setText(find("#game-prompt", HTMLElement), sayFor(lesson, "game.prompt", lesson));
  setText(find("#counter", HTMLElement), String(n));
  find("#counter", HTMLElement).style.setProperty("--digits", String(String(n).length));
  setText(gameStatus, lacksEngine ? say("bad.engine") : statusOf(trail));
  moveButtons.forEach((button, index) => (button.disabled = nextBy(position, index) === null || isStranded));
  undo.disabled = restart.disabled = trail.length === 1;
  undo.classList.toggle("primary", isStranded);
  hint.disabled = isOver || fewest === "∞";

  const lost = isOver ? firstLoss(trail) : firstDeadEnd(trail);
  const chips = trail.map(({ position, via }, at) =>
    html("li", { class: at === lost ? "wrong" : "" }, `${at === lost ? "✗ " : ""}${via && `${via} → `}${position.n}`),
  );
  find("#trail", HTMLElement).replaceChildren(...chips);
}
