// The picture of a table: the cell in hand, with arcs to those that it reads.
import { drawRow } from "../drawing/row.js";
import { sayFor } from "../messages.js";
import { cellCloseUp, cellsForReader, replayCells } from "./cells.js";
import {
  boxMeaning, colourMeanings, legInMotion, legsSoFar, legsToCome, looks, oncePerChapter, pathStrip, standingOf, valuesOn,
} from "./shared.js";
/** @import {Num} from "../types.js" */
/** @import {Painter} from "./shared.js" */

const finishedTable = oncePerChapter(({ frames }) => ({
  cells: replayCells(frames).stored.map(({ n, best, by }) => ({ value: n, cost: best, note: by ?? "", look: "" })),
  legs: frames.flatMap(({ act, values }) => (act === "weigh" ? [values] : [])),
}));

/** @type {Painter} */
export function paintTable(moment) {
  const { lesson, frame } = moment;
  const finished = finishedTable(moment);
  const replayed = replayCells(moment.frames);
  const { stored, inHand } = replayed;
  const trials = moment.isAsking ? [] : replayed.trials;
  const legs = legsSoFar(moment.frames);
  const path = valuesOn(legs);

  const cells = finished.cells.map((cell, index) => ({
    ...(index < stored.length ? cell : { value: cell.value, cost: "", note: "" }),
    look: looks({
      unknown: index >= stored.length && cell.value !== inHand,
      "on-path": path.includes(cell.value),
      read: trials.some(({ next }) => next === cell.value),
      current: cell.value === inHand,
    }),
  }));
  /** @param {Num} value */
  const indexOf = (value) => cells.findIndex((cell) => cell.value === value);
  const arcs = [
    ...legsToCome(moment).map((leg) => ({ leg, look: "to-come" })),
    // The path's arcs would be in the way of those being tested.
    ...(trials.length ? [] : legs).map((leg) => ({ leg, look: "on-path" })),
    ...trials.map((leg) => ({ leg, look: standingOf(leg, trials) })),
  ].map(({ leg, look }) => ({ from: indexOf(leg.n), to: indexOf(leg.next), via: leg.via, look, carries: leg === legInMotion(moment) ? leg : undefined }));
  // The cells that will be read are in sight from the first, so that the row keeps still.
  const toRead = frame.act === "follow" ? [] : finished.legs.filter(({ n }) => n === inHand).map(({ next }) => next);
  const inUse = [inHand ?? path[0] ?? lesson.goal, ...toRead, ...path.toReversed()].map(indexOf).filter((index) => index >= 0);

  const lines = finished.cells.some(({ note }) => note !== "") ? ["value", "cost", "note"] : ["value", "cost"];
  const labels = lines.map((line) => sayFor(lesson, `row.${line}`, {}));
  return {
    closeUp: cellCloseUp(moment, replayed),
    overview: (box) => drawRow({ cells, finished: finished.cells, labels, inUse: inUse.length ? inUse : [0], arcs }, box),
    strips: [pathStrip(legs)],
    legend: [boxMeaning(lesson, "toGoal"), ...colourMeanings(["current", "read", "unknown", "on-path"])],
    table: cellsForReader(cells),
  };
}
