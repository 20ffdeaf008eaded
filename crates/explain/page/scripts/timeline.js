// Which frame each pane shows at each step. Two strategies are kept level by the work done.
/** @import {Chapter, Frame} from "./types.js" */

/** The states handled and the moves tried. @param {Frame} frame */
export const workOf = (frame) => frame.work[0] + frame.work[1];

/** At each step, whichever side would have done less goes on; on a tie, both do.
 * @param {Chapter[]} chapters @returns {number[][]} For each step, a frame of each chapter. */
export function levelSteps(chapters) {
  const steps = [chapters.map(() => 0)];
  for (;;) {
    const now = steps[steps.length - 1];
    const coming = chapters.map(({ frames }, side) => frames[now[side] + 1]);
    const work = coming.map((frame) => (frame ? workOf(frame) : Infinity));
    const least = Math.min(...work);
    if (least === Infinity) return steps;
    steps.push(now.map((frame, side) => (work[side] === least ? frame + 1 : frame)));
  }
}
