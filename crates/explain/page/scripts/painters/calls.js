// The picture of a recursion: its tree of calls. Repeated calls and cache hits stand out.
import { drawTree } from "../drawing/tree.js";
import { say } from "../messages.js";
import { commonCloseUp, legsSoFar, looks, oncePerChapter, pathStrip, trialBranches } from "./shared.js";
import { cellsForReader } from "./table.js";
/** @import {Frame, Num, Trial} from "../types.js" */
/** @import {CloseUp} from "../drawing/closeup.js" */
/** @import {TreeNode} from "../drawing/tree.js" */
/** @import {Moment, Painter} from "./shared.js" */

/** @typedef {TreeNode & {trials: Trial[], nth: number}} Call */

/** @param {Frame[]} frames */
function replayCalls(frames) {
  /** @type {Call[]} */
  const calls = [];
  /** The indices of the calls that have not returned. @type {number[]} */
  const stack = [];
  /** @type {Map<Num, Num>} */
  const answers = new Map();
  let inHand = -1;
  for (const { act, values } of frames) {
    const parent = stack.at(-1) ?? -1;
    inHand = act === "weigh" || act === "store" ? parent : -1;
    if (act === "enter" || act === "hit") {
      const nth = act === "enter" ? (values.nth ?? 1) : 1;
      const look = looks({ hit: act === "hit", repeat: nth > 1 });
      const note = act === "hit" ? values.cost : undefined;
      inHand = calls.length;
      calls.push({ value: values.n, note, look, parent, placedBy: parent, via: values.via ?? "", edge: look, trials: [], nth });
      if (act === "enter") stack.push(inHand);
    } else if (act === "weigh") {
      calls[parent]?.trials.push(values);
    } else if (act === "store") {
      answers.set(values.n, values.best);
      if (stack.pop() !== undefined) calls[parent].note = values.best;
    }
  }
  return { calls, stack, answers, inHand };
}

/** @param {Moment} moment @param {ReturnType<typeof replayCalls>} replayed @returns {CloseUp} */
function callCloseUp(moment, { calls, answers, inHand }) {
  const call = calls[inHand];
  if (!call) return commonCloseUp(moment, (n) => answers.get(n));
  const pill = { value: call.value, note: call.note ?? "?", look: "current" };
  const caller = calls[call.parent];
  const isNew = moment.frame.act === "enter" || moment.frame.act === "hit";
  if (!isNew || !caller) return { head: pill, branches: trialBranches(call.trials) };

  const remark = moment.frame.act === "hit" ? say("mark.hit") : call.nth > 1 ? say("mark.again", call) : "";
  const head = { value: caller.value, note: "?", look: "waiting" };
  return { head, branches: [...trialBranches(caller.trials), { via: call.via, pill, sum: remark, look: call.edge }] };
}

const finishedCalls = oncePerChapter(({ frames }) => replayCalls(frames).calls);

/** @type {Painter} */
export function paintCalls(moment) {
  const replayed = replayCalls(moment.frames);
  const { calls, stack, answers, inHand } = replayed;
  const closeUp = callCloseUp(moment, replayed);
  const repeats = calls.filter(({ nth }) => nth > 1);
  const legs = legsSoFar(moment.frames);

  let onPath = 0;
  for (const { n, next } of legs) {
    // After a cache hit, the path goes on from the call that worked the value out.
    const from = calls[onPath]?.trials.length ? onPath : calls.findIndex((call) => call.value === n);
    onPath = calls.findIndex((call) => call.parent === from && call.value === next);
    if (onPath < 0) break;
    calls[from].look = "on-path";
    Object.assign(calls[onPath], { look: "on-path", edge: "on-path" });
  }
  for (const index of stack) calls[index].look += " waiting";
  if (calls[inHand]) calls[inHand].look += " current";

  const memory =
    moment.chapter.view === "naive"
      ? { label: say("strip.repeats"), pills: repeats.map(({ value }) => ({ value, look: "repeat" })) }
      : { label: say("strip.cache"), pills: [...answers].map(([value, note]) => ({ value, note, look: "" })) };
  const waiting = { label: say("strip.stack"), pills: stack.map((index) => ({ value: calls[index].value, look: "waiting" })) };
  return {
    closeUp,
    overview: (box) => drawTree(calls, finishedCalls(moment), box),
    strips: [legs.length ? pathStrip(legs) : waiting, memory],
    table: cellsForReader([...answers].map(([value, cost]) => ({ value, cost }))),
  };
}
