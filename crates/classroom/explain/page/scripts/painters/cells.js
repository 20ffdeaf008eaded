// What the table and the lattice share: cells that are filled by weighing their moves.
import { say } from "../messages.js";
import { branchToCome, commonCloseUp, legInMotion, legsToCome, skippedBranches, trialBranches } from "./shared.js";
/** @import {Frame, Num, Trial} from "../types.js" */
/** @import {Moment} from "./shared.js" */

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
  const isAtWork = act === "enter" || act === "skip" || act === "weigh" || act === "store" || act === "test";
  if (!isAtWork) return commonCloseUp(moment, (n) => costs.get(n));
  const note = act === "store" || act === "test" ? costs.get(values.n) : "?";
  const branches = [...trialBranches(trials, legInMotion(moment)), ...skippedBranches(moment.frame), ...legsToCome(moment).map(branchToCome)];
  return { head: { value: values.n, note, look: "current" }, branches };
}

/** @param {{value: Num, cost: Num}[]} cells */
export const cellsForReader = (cells) => [
  [say("reader.value"), say("reader.toGoal")],
  ...cells.map(({ value, cost }) => [String(value), cost === "" ? say("reader.unknown") : String(cost)]),
];
