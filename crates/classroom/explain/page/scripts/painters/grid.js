// The picture of the lattice: a grid of quotients, filled from its far corner.
import { drawGrid } from "../drawing/lattice.js";
import { cellCloseUp, cellsForReader, replayCells } from "./cells.js";
import { boxMeaning, colourMeanings, legInMotion, legsSoFar, looks, oncePerChapter, pathStrip, standingOf } from "./shared.js";
/** @import {Num} from "../types.js" */
/** @import {Painter} from "./shared.js" */

/** A screen reader gets the latest cells. */
const MOST_CELLS_READ = 40;

const finishedGrid = oncePerChapter(({ frames }) => {
  const entered = frames.flatMap((frame) => (frame.act === "enter" ? [frame.values] : []));
  const { stored } = replayCells(frames);
  return entered.map(({ n, row = 0, column = 0, rowDivisor = 1 }, index) => ({ value: n, note: stored[index].best, look: "", row, column, rowDivisor }));
});

/** As in ÷2³. @param {Num} base @param {number} power */
function dividedBy(base, power) {
  const raised = [...String(power)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("");
  return power === 0 ? "÷1" : `÷${base}${power > 1 ? raised : ""}`;
}

/** @type {Painter} */
export function paintGrid(moment) {
  const { lesson } = moment;
  const finished = finishedGrid(moment);
  const replayed = replayCells(moment.frames);
  const legs = legsSoFar(moment.frames);

  /** A small quotient has several cells, and a jump lands on the nearest. @param {number} from @param {Num} value */
  const landing = (from, value) => {
    /** @param {number} index */
    const distance = (index) => {
      const down = finished[index].row - finished[from].row;
      const right = finished[index].column - finished[from].column;
      return down < 0 || right < 0 ? finished.length : down + right;
    };
    const cells = [...finished.keys()].filter((index) => finished[index].value === value);
    return cells.sort((a, b) => distance(a) - distance(b))[0] ?? from;
  };
  // The start is filled last.
  const path = legs.length ? [finished.length - 1] : [];
  for (const { next } of legs) path.push(landing(path[path.length - 1], next));

  const entered = moment.frames.filter(({ act }) => act === "enter").length;
  const inHand = replayed.inHand === undefined ? -1 : (path.at(-1) ?? entered - 1);
  const trials = moment.isAsking ? [] : replayed.trials;
  const jumps = [
    ...legs.map((leg, at) => ({ leg, from: path[at], to: path[at + 1], look: "on-path" })),
    ...trials.map((leg) => ({ leg, from: inHand, to: landing(inHand, leg.next), look: standingOf(leg, trials) })),
  ].map((jump) => ({ ...jump, carries: jump.leg === legInMotion(moment) ? jump.leg : undefined }));
  const cells = finished.map((cell, index) => {
    const unknown = index >= replayed.stored.length;
    const read = trials.length && jumps.some(({ to }) => to === index);
    const look = looks({ unknown: unknown && index !== inHand, "on-path": path.includes(index), read, current: index === inHand });
    return { ...cell, note: unknown ? "?" : cell.note, look, key: `cell ${index}` };
  });

  const [least = 1, ...others] = lesson.divisors ?? [];
  /** @param {number} row */
  const rowName = (row) => (others.length === 1 ? dividedBy(others[0], row) : `÷${finished.find((cell) => cell.row === row)?.rowDivisor}`);
  const focus = inHand < 0 ? finished.length - 1 : inHand;
  return {
    closeUp: cellCloseUp(moment, replayed),
    overview: (box) => drawGrid({ cells, finished, focus, jumps, rowName, columnName: (column) => dividedBy(least, column) }, box),
    strips: [pathStrip(legs, "strip.jumps")],
    legend: [boxMeaning(lesson, "toGoal"), ...colourMeanings(["current", "read.jump", "unknown", "on-path.jump"])],
    table: cellsForReader(cells.slice(Math.max(0, entered - MOST_CELLS_READ), entered).map(({ value, note }) => ({ value, cost: note === "?" ? "" : note }))),
  };
}
