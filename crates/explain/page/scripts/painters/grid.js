// The picture of the lattice: a grid of quotients, filled from its far corner.
import { drawCells } from "../drawing/cells.js";
import { legsSoFar, looks, oncePerChapter, pathStrip, valuesOn } from "./shared.js";
import { cellCloseUp, cellsForReader, replayCells } from "./table.js";
/** @import {Num} from "../types.js" */
/** @import {Painter} from "./shared.js" */

const finishedGrid = oncePerChapter(({ frames }) => {
  const entered = frames.flatMap((frame) => (frame.act === "enter" ? [frame.values] : []));
  const { stored } = replayCells(frames);
  return entered.map(({ n, row = 0, column = 0 }, index) => ({ value: n, cost: stored[index].best, note: "", look: "", row, column }));
});

/** @type {Painter} */
export function paintGrid(moment) {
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
  for (const value of valuesOn(legs).slice(1)) path.push(landing(path[path.length - 1], value));

  const entered = moment.frames.filter(({ act }) => act === "enter").length;
  const inHand = replayed.inHand === undefined ? -1 : (path.at(-1) ?? entered - 1);
  const read = moment.isAsking ? [] : replayed.trials.map(({ next }) => landing(inHand, next));
  const cells = finished.map((cell, index) => {
    const unknown = index >= replayed.stored.length;
    const look = looks({ unknown, "on-path": path.includes(index), read: read.includes(index), current: index === inHand });
    return { ...cell, cost: unknown ? "" : cell.cost, look };
  });
  return {
    closeUp: cellCloseUp(moment, replayed),
    overview: (box) => drawCells(cells, finished, [finished], [], box),
    strips: [pathStrip(legs)],
    table: cellsForReader(cells.slice(Math.max(0, entered - 200), entered)),
  };
}
