// The picture of a table: the cell in hand and those that it reads, above the whole.
import { drawCells } from "../drawing/cells.js";
import { say } from "../messages.js";
import { commonCloseUp, legsSoFar, looks, oncePerChapter, pathStrip, trialBranches, valuesOn, winnerOf } from "./shared.js";
/** @import {Frame, Num, Trial} from "../types.js" */
/** @import {Moment, Painter} from "./shared.js" */

const ROW_LENGTHS = [10, 20, 25, 15, 30, 40, 50, 5];

/** What has been stored, in order, and the moves tried from the value in hand. @param {Frame[]} frames */
export function replayCells(frames) {
  const stored = frames.flatMap((frame) => (frame.act === "store" ? [frame.values] : []));
  /** @type {Trial[]} */
  let trials = [];
  /** @type {Num | undefined} */
  let inHand;
  for (const { act, values } of frames) {
    if (act === "weigh" || act === "test") trials.push(values);
    else if (act !== "store") trials = [];
    inHand = act === "follow" ? values.next : "n" in values ? values.n : undefined;
  }
  const costs = new Map(stored.map(({ n, best }) => [n, best]));
  return { stored, trials, inHand, costs };
}

/** @param {Moment} moment @param {ReturnType<typeof replayCells>} replayed */
export function cellCloseUp(moment, { trials, costs }) {
  const { act, values } = moment.frame;
  if (act !== "enter" && act !== "weigh" && act !== "store" && act !== "test") return commonCloseUp(moment, (n) => costs.get(n));
  const note = act === "store" || act === "test" ? costs.get(values.n) : "?";
  return { head: { value: values.n, note, look: "current" }, branches: trialBranches(trials) };
}

/** @param {{value: Num, cost: Num}[]} cells */
export const cellsForReader = (cells) => [
  [say("reader.value"), say("reader.toGoal")],
  ...cells.map(({ value, cost }) => [String(value), cost === "" ? say("reader.unknown") : String(cost)]),
];

const finishedTable = oncePerChapter(({ frames }) =>
  replayCells(frames).stored.map(({ n, best, by }) => ({ value: n, cost: best, note: by === null ? "" : `←${by}`, look: "" })),
);

/** @type {Painter} */
export function paintTable(moment) {
  const finished = finishedTable(moment);
  const replayed = replayCells(moment.frames);
  const { stored, inHand } = replayed;
  const trials = moment.isAsking ? [] : replayed.trials;
  const legs = legsSoFar(moment.frames);
  const path = valuesOn(legs);

  const cells = finished.map((cell, index) => ({
    ...(index < stored.length ? cell : { value: cell.value, cost: "", note: "" }),
    look: looks({
      unknown: index >= stored.length,
      "on-path": path.includes(cell.value),
      read: trials.some(({ next }) => next === cell.value),
      current: cell.value === inHand,
    }),
  }));
  /** @param {Num} value */
  const indexOf = (value) => cells.findIndex((cell) => cell.value === value);
  const ties = [
    ...legs.map((leg) => ({ leg, look: "on-path" })),
    ...trials.map((leg) => ({ leg, look: leg === winnerOf(trials) ? "wins" : "loses" })),
  ].map(({ leg, look }) => ({ from: indexOf(leg.n), to: indexOf(leg.next), look }));

  const lengths = [cells.length, ...ROW_LENGTHS.filter((length) => length < cells.length)];
  const arrangements = lengths.map((length) => cells.map((_, index) => ({ row: Math.floor(index / length), column: index % length })));
  return {
    closeUp: cellCloseUp(moment, replayed),
    overview: (box) => drawCells(cells, finished, arrangements, ties.filter(({ from, to }) => from >= 0 && to >= 0), box),
    strips: [pathStrip(legs)],
    table: cellsForReader(cells),
  };
}
