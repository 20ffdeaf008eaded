// The picture of a recursion: its tree of calls. Repeated calls and cache hits stand out.
// Iterative deepening has a new tree in each round.
import { drawTree, drawWholeTree } from "../drawing/tree.js";
import { levelsOf } from "../drawing/treeplan.js";
import { say } from "../messages.js";
import { cellsForReader } from "./cells.js";
import {
  boxMeaning, branchToCome, colourMeanings, commonCloseUp, legInMotion, legsSoFar, looks, oncePerChapter, pathStrip,
  skippedBranches, trialBranches, valuesOn,
} from "./shared.js";
/** @import {Frame, Leg, Num, Trial, View} from "../types.js" */
/** @import {CloseUp} from "../drawing/closeup.js" */
/** @import {TreeNode} from "../drawing/treeplan.js" */
/** @import {Moment, Painter} from "./shared.js" */

/** @typedef {TreeNode & {trials: Trial[], nth: number}} Call */

/** @param {Frame[]} frames */
function replayCalls(frames) {
  /** The calls of each round. @type {Call[][]} */
  const rounds = [[]];
  let [calls] = rounds;
  /** The indices of the calls that have not returned. @type {number[]} */
  let stack = [];
  /** @type {Map<Num, Num>} */
  const answers = new Map();
  let inHand = -1;
  for (const { act, values } of frames) {
    const parent = stack.at(-1) ?? -1;
    inHand = act === "weigh" || act === "skip" || act === "store" || act === "retreat" ? parent : -1;
    if (act === "round" && calls.length) {
      [calls, stack] = [[], []];
      rounds.push(calls);
    } else if (act === "enter" || act === "hit") {
      const nth = act === "enter" ? (values.nth ?? 1) : 1;
      const fails = act === "enter" && values.fails;
      const look = looks({ hit: act === "hit", repeat: nth > 1, spent: fails });
      const note = act === "hit" ? values.cost : values.left;
      inHand = calls.length;
      calls.push({ value: values.n, note, look, parent, via: values.via ?? "", edge: { look }, trials: [], nth });
      if (act === "enter" && !fails) stack.push(inHand);
    } else if (act === "weigh") {
      calls[parent]?.trials.push(values);
    } else if (act === "store") {
      answers.set(values.n, values.best);
      if (stack.pop() !== undefined) calls[parent].note = values.best;
    } else if (act === "retreat" && stack.pop() !== undefined) {
      calls[parent].look = "spent";
    }
  }
  return { rounds, calls, stack, answers, inHand };
}

/** A new call is made by a move, too. @param {Moment} moment @param {Call | undefined} caller */
function callInMotion({ frame: { act, values }, isAsking }, caller) {
  return (act === "enter" || act === "hit") && caller && !isAsking ? { n: caller.value, next: values.n } : undefined;
}

/** A new call is shown among its caller's, and any other with the calls that it makes.
 * @param {Moment} moment @param {ReturnType<typeof replayCalls>} replayed @param {Call[]} finished @returns {CloseUp} */
function callCloseUp(moment, { calls, answers, inHand }, finished) {
  const call = calls[inHand];
  if (!call) return commonCloseUp(moment, (n) => answers.get(n));
  const carries = callInMotion(moment, calls[call.parent]);
  const at = carries ? call.parent : inHand;
  const pill = { value: call.value, note: call.note ?? "?", look: "current" };
  const remark = call.nth > 1 ? say("mark.again", call) : ({ hit: say("mark.hit"), spent: "✗" }[call.look] ?? "");

  const failed = calls.filter((other) => other.parent === at && other.look === "spent" && other !== call);
  const toCome = moment.isQuizzing ? [] : finished.slice(calls.length).filter(({ parent }) => parent === at);
  const branches = [
    ...trialBranches(calls[at].trials, legInMotion(moment)),
    ...failed.map(({ via, value, note }) => ({ via, pill: { value, note, look: "spent" }, sum: "✗", look: "loses" })),
    ...(carries ? [{ via: call.via, pill, sum: remark, look: call.look, carries }] : skippedBranches(moment.frame)),
    ...toCome.map(({ via, value }) => branchToCome({ via, next: value })),
  ];
  return { head: carries ? { value: calls[at].value, note: calls[at].note ?? "?", look: "waiting" } : pill, branches };
}

/** Marks the calls that the path passes, and returns the last. @param {Call[]} calls @param {Leg[]} legs @param {Leg | undefined} inMotion */
function markThePath(calls, legs, inMotion) {
  let last = 0;
  for (const leg of legs) {
    // After a cache hit, the path goes on from the call that worked the value out.
    const from = calls.some(({ parent }) => parent === last) ? last : calls.findIndex((call) => call.value === leg.n);
    const to = calls.findIndex((call) => call.parent === from && call.value === leg.next && call.via === leg.via);
    if (to < 0) break;
    calls[from].look = calls[to].look = "on-path";
    calls[to].edge = { look: "on-path", carries: leg === inMotion ? leg : undefined };
    last = to;
  }
  return last;
}

/** @param {View} view @param {ReturnType<typeof replayCalls>} replayed @returns {import("../drawing/strips.js").Strip} */
function memoryStrip(view, { rounds, calls, answers }) {
  if (view === "memoized") return { label: say("strip.cache"), pills: [...answers].map(([value, note]) => ({ value, note, look: "" })) };
  if (view === "deepening") return { label: say("strip.rounds", { calls: calls.length, all: rounds.flat().length }) };
  return { label: say("strip.repeats", { calls: calls.length, repeats: calls.filter(({ nth }) => nth > 1).length }) };
}

const finishedRounds = oncePerChapter(({ frames }) => replayCalls(frames).rounds);

/** @type {Painter} */
export function paintCalls(moment) {
  const { lesson, chapter, frame } = moment;
  const replayed = replayCalls(moment.frames);
  const { rounds, calls, stack, answers, inHand } = replayed;
  const finished = finishedRounds(moment)[rounds.length - 1];
  const closeUp = callCloseUp(moment, replayed, finished);
  const legs = legsSoFar(moment.frames);

  const lastOnPath = markThePath(calls, legs, legInMotion(moment));
  for (const index of stack) calls[index].look += " waiting";
  const call = calls[inHand];
  if (call) {
    call.look += " current";
    call.edge.carries = callInMotion(moment, calls[call.parent]);
    const weighed = frame.act === "weigh" && calls.findLast(({ parent }) => parent === inHand);
    if (weighed) weighed.edge.carries = legInMotion(moment);
  }

  const nodes = finished.map((last, index) => ({ ...(calls[index] ?? { ...last, isToCome: true }), lastNote: last.note }));
  // Deepening ends with its path on the stack. The others' stacks are empty by then.
  const focus = call ? inHand : frame.act === "follow" ? lastOnPath : (stack.at(-1) ?? 0);
  /** @param {number} count */
  const heading = (count) => (chapter.view === "deepening" ? say("mark.move", { count }) : say("mark.depth", { depth: count + 1 }));
  const tree = { nodes, focus, heading, keepsOneBranch: true };
  const waiting = { label: say("strip.stack"), pills: stack.map((index) => ({ value: calls[index].value, look: "waiting" })) };
  const ownLook = chapter.view === "memoized" ? "hit" : chapter.view === "deepening" ? "spent" : "repeat";
  const size = say("mark.tree", { start: lesson.start, depth: levelsOf(calls).length });
  const captions = legs.length ? [`${size} · ${say("strip.path")}: ${valuesOn(legs).join(" → ")}`, size] : [size];
  return {
    closeUp,
    // At the end and in a comparison, what matters is how large the tree has grown.
    overview: (box) => (frame.phase === "done" || moment.isPaired ? drawWholeTree : drawTree)(tree, box, moment.isQuizzing, captions),
    strips: legs.length ? [pathStrip(legs), memoryStrip(chapter.view, replayed)] : [memoryStrip(chapter.view, replayed), waiting],
    legend: [
      boxMeaning(lesson, chapter.view === "deepening" ? "left" : "toGoal"),
      ...colourMeanings(["current", "waiting.stack", ownLook, "on-path", "folded"]),
    ],
    table: cellsForReader([...answers].map(([value, cost]) => ({ value, cost }))),
  };
}
