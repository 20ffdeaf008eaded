// Which frame each pane shows at each step. Two strategies are kept level by the moves tried.
/** @import {Chapter, Frame} from "./types.js" */

/** @param {Frame} frame */
export const movesTried = (frame) => frame.work[1];

/** A strategy that finds a route and has tried no move does not report them. @param {Chapter} chapter */
export function isCounted({ frames }) {
  const last = frames[frames.length - 1];
  return movesTried(last) > 0 || last.act !== "done" || last.values.path.length === 0;
}

/** At each step, whichever side would have done less goes on; on a tie, both do.
 * @param {Chapter[]} chapters @returns {number[][]} For each step, a frame of each chapter. */
export function levelSteps(chapters) {
  const steps = [chapters.map(() => 0)];
  for (;;) {
    const now = steps[steps.length - 1];
    const coming = chapters.map(({ frames }, side) => frames[now[side] + 1]);
    const work = coming.map((frame) => (frame ? movesTried(frame) : Infinity));
    const least = Math.min(...work);
    if (least === Infinity) return steps;
    steps.push(now.map((frame, side) => (work[side] === least ? frame + 1 : frame)));
  }
}
