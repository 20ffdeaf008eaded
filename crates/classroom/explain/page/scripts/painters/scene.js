// The scene of a frame, by the painter of its view.
import { drawLarge } from "../drawing/picture.js";
import { paintCalls } from "./calls.js";
import { paintGrid } from "./grid.js";
import { paintSearch } from "./search.js";
import { movesFan, questionCloseUp, withCommonMeanings } from "./shared.js";
import { paintTable } from "./table.js";
import { paintWalk } from "./walk.js";
/** @import {View} from "../types.js" */
/** @import {Painter} from "./shared.js" */

/** @type {Record<View, Painter>} */
const PAINTERS = {
  tabulation: paintTable,
  backtrack: paintTable,
  naive: paintCalls,
  memoized: paintCalls,
  deepening: paintCalls,
  bfs: paintSearch,
  bidirectional: paintSearch,
  dijkstra: paintSearch,
  "zero-one": paintSearch,
  lattice: paintGrid,
  greedy: paintWalk,
  route: paintWalk,
};

/** @type {Painter} */
export function paintScene(moment) {
  const { lesson, chapter, frames, frame, isAsking } = moment;
  const painted = PAINTERS[chapter.view](moment);
  const scene = { ...painted, legend: withCommonMeanings(painted.legend) };
  if (isAsking && frame.ask) return { ...scene, closeUp: questionCloseUp(frame.ask) };
  // The first frame is about the puzzle, and no work has begun.
  if (frames.length === 1) return { ...scene, overview: (box) => drawLarge(movesFan(lesson), box), strips: [], legend: [] };
  return scene;
}
