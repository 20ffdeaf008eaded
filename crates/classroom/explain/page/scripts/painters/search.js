// The picture of a search: the tree of the ways found so far, and the queue. A search from both
// ends has two of each.
import { drawFacingTrees, drawTree } from "../drawing/tree.js";
import { say } from "../messages.js";
import {
  boxMeaning, branchToCome, colourMeanings, commonCloseUp, legInMotion, legsSoFar, legsToCome, looks, markOf, oncePerChapter,
  pathStrip, skippedBranches, valuesOn,
} from "./shared.js";
/** @import {Chapter, Frame, Leg, Num} from "../types.js" */
/** @import {Branch, CloseUp} from "../drawing/closeup.js" */
/** @import {Tree, TreeNode} from "../drawing/treeplan.js" */
/** @import {Moment, Painter} from "./shared.js" */

/** @typedef {Extract<Frame, {act: "reach"}>["values"]} Arrival */

/**
 * The search from one end. A node's note is its cost from there. A cheaper way to a value is a new
 * node, and `best` has the index of each value's newest.
 * @param {Frame[]} frames @param {Num} root @param {boolean} back Whether that end is the goal.
 */
function replaySide(frames, root, back) {
  /** @type {TreeNode[]} */
  const nodes = [];
  /** @type {Map<Num, number>} */
  const best = new Map();
  /** @type {Num[]} */
  let queue = [];
  /** @type {(value: Num, note: Num, parent: number, via: string) => void} */
  const add = (value, note, parent, via) => void best.set(value, nodes.push({ value, note, look: "", parent, via, edge: { look: "" } }) - 1);
  add(root, 0, -1, "");
  queue.push(root);

  for (const { act, values } of frames) {
    if ((act !== "expand" && act !== "reach") || values.back !== back) continue;
    if (!best.has(values.n)) add(values.n, values.cost, -1, "");
    if (act === "expand") {
      queue = queue.filter((value) => value !== values.n);
    } else if (values.wins) {
      add(values.next, values.candidate, best.get(values.n) ?? -1, values.via);
      const others = queue.filter((value) => value !== values.next);
      queue = values.joins === "front" ? [values.next, ...others] : values.joins === "back" ? [...others, values.next] : others;
    }
  }
  return { nodes, best, queue, back };
}

/** @param {Frame[]} frames @param {Chapter} chapter @param {{start: Num, goal: Num}} ends */
const replaySides = (frames, { view }, { start, goal }) =>
  view === "bidirectional" ? [replaySide(frames, start, false), replaySide(frames, goal, true)] : [replaySide(frames, start, false)];

const finishedSides = oncePerChapter((chapter, lesson) => replaySides(chapter.frames, chapter, lesson));

/** @param {Chapter} chapter */
const goesByLevels = ({ view, isOutside }) => (view === "bfs" || view === "bidirectional") && !isOutside;

/** @param {Arrival} arrival @param {Chapter} chapter @param {Leg | undefined} inMotion @returns {Branch} */
function arrivalBranch(arrival, chapter, inMotion) {
  const { via, price, next, cost, candidate, before, wins, meets } = arrival;
  const byLevels = goesByLevels(chapter);
  const isMeeting = meets && chapter.view === "bidirectional";
  const look = wins ? "wins" : !byLevels && candidate === before ? "ties" : "loses";
  const reason = byLevels ? say(isMeeting ? "mark.meets" : wins ? "mark.new" : "mark.seen") : `${cost} + ${price} = ${candidate}`;
  const pill = { value: next, note: wins ? candidate : (before ?? undefined), look: isMeeting ? "meeting" : "read" };
  return { via, pill, sum: `${markOf(look)} ${reason}`, look, carries: arrival === inMotion ? arrival : undefined };
}

/** The value in hand, with the arrivals from it so far. @param {Moment} moment @returns {CloseUp | undefined} */
function expansionCloseUp(moment) {
  const { chapter, frames, frame } = moment;
  const since = frames.slice(frames.findLastIndex(({ act }) => act === "expand"));
  const [expanded] = since;
  if (expanded.act !== "expand" || !["expand", "reach", "skip"].includes(frame.act)) return undefined;
  const arrivals = since.flatMap(({ act, values }) => (act === "reach" ? [arrivalBranch(values, chapter, legInMotion(moment))] : []));
  const { n, cost, back } = expanded.values;
  const branches = [...arrivals, ...skippedBranches(frame), ...legsToCome(moment).map(branchToCome)];
  return { head: { value: n, note: cost, look: "current" }, branches, into: back };
}

/** Where the two ends of a search have last met. @param {Moment} moment */
function meetingIn({ chapter, frames }) {
  const met = frames.flatMap(({ act, values }) => (act === "meet" ? [values.n] : act === "reach" && values.meets ? [values.next] : []));
  return chapter.view === "bidirectional" ? met.at(-1) : undefined;
}

/** @param {Moment} moment @param {ReturnType<typeof replaySide>} side @param {TreeNode[]} finished @returns {Tree} */
function treeOf(moment, { nodes, best, queue, back }, finished) {
  const { chapter, frames, frame } = moment;
  const byLevels = goesByLevels(chapter);
  const legs = legsSoFar(frames);
  const path = valuesOn(legs);
  const expanded = frames.flatMap(({ act, values }) => (act === "expand" && values.back === back ? [values.n] : [])).at(-1);
  const isAtWork = frame.act === "expand" || frame.act === "skip" || frame.act === "reach";
  const inHand = frame.act === "meet" || (isAtWork && frame.values.back === back) ? frame.values.n : undefined;
  const arrival = frame.act === "reach" && !moment.isAsking ? frame.values : undefined;
  const meeting = meetingIn(moment);

  const shown = finished.map((last, index) => {
    const node = nodes[index] ?? { ...last, isToCome: true };
    const isBest = best.get(node.value) === index;
    const onPath = isBest && path.includes(node.value);
    const read = isBest && node.value === arrival?.next;
    const look = looks({ spent: !isBest, waiting: isBest && queue.includes(node.value), "on-path": onPath, read, meeting: isBest && node.value === meeting, current: isBest && node.value === inHand });
    // Toward the goal, the path may take another move than the one by which the value was found.
    const leg = legs.find(({ n, next }) => isBest && (back ? n : next) === node.value && best.has(back ? next : n));
    const way = leg && back ? { parent: best.get(leg.next) ?? node.parent, via: leg.via } : {};
    const carries = read && arrival?.wins && arrival.back === back ? arrival : leg && leg === legInMotion(moment) && !back ? leg : undefined;
    // The columns of a search by levels say its costs.
    const note = byLevels ? undefined : node.note;
    return { ...node, ...way, note, lastNote: note, look, edge: { look: looks({ "on-path": leg, loses: !isBest }), carries } };
  });
  const followed = frame.act === "follow" || frame.act === "path" ? frame.values.n : (inHand ?? path.findLast((value) => best.has(value)));
  const focused = meeting !== undefined && (arrival?.meets || !best.has(followed ?? "") || frame.phase === "done") ? meeting : followed;
  /** @param {number} level */
  const heading = (level) => say("mark.level", { level });
  return { nodes: shown, focus: best.get(focused ?? "") ?? best.get(expanded ?? "") ?? 0, heading: byLevels ? heading : undefined };
}

/** In the order in which they leave. A heap hands out the cheapest, and of those the oldest.
 * @param {Chapter} chapter @param {ReturnType<typeof replaySide>} side */
function queueStrip(chapter, { nodes, best, queue, back }) {
  const waiting = queue.map((value) => nodes[best.get(value) ?? 0]);
  if (chapter.view === "dijkstra") waiting.sort((a, b) => Number(BigInt(a.note ?? 0) - BigInt(b.note ?? 0)));
  const pills = waiting.map(({ value, note }) => ({ value, note: goesByLevels(chapter) ? undefined : note, look: "waiting" }));
  const bothWays = back ? "strip.fromGoal" : "strip.fromStart";
  const label = chapter.isOutside ? "strip.waiting" : chapter.view === "bidirectional" ? bothWays : chapter.view === "zero-one" ? "strip.deque" : "strip.queue";
  return { label: say(label), pills, front: true };
}

/** @type {Painter} */
export function paintSearch(moment) {
  const { lesson, chapter, frames, isQuizzing } = moment;
  const sides = replaySides(frames, chapter, lesson);
  const trees = sides.map((side, at) => treeOf(moment, side, finishedSides(moment)[at].nodes));
  const legs = legsSoFar(frames);
  const [{ nodes, best }] = sides;
  /** Two ends count their levels in two ways, so there the path has no notes. @param {Num} n */
  const costOf = (n) => (sides.length === 1 ? nodes[best.get(n) ?? -1]?.note : undefined);
  const box = sides.length === 2 ? "bothEnds" : goesByLevels(chapter) ? "level" : "fromStart";
  const [finished] = finishedSides(moment);
  const beaten = finished.nodes.length > finished.best.size ? ["spent.way"] : [];
  return {
    closeUp: expansionCloseUp(moment) ?? commonCloseUp(moment, costOf),
    overview: (room) => (trees.length === 2 ? drawFacingTrees(trees, room, isQuizzing) : drawTree(trees[0], room, isQuizzing)),
    strips: legs.length ? [{ ...pathStrip(legs), front: true }] : sides.map((side) => queueStrip(chapter, side)),
    legend: [boxMeaning(lesson, box), ...colourMeanings(["current", "read", "waiting.queue", ...beaten, "on-path", "folded", "meeting"])],
    table: [[say("reader.value"), say("reader.fromStart")], ...[...best].map(([value, index]) => [String(value), String(nodes[index].note)])],
  };
}
