// The picture of a search: the tree of the best ways found so far, and the queue.
import { drawTree } from "../drawing/tree.js";
import { say } from "../messages.js";
import { commonCloseUp, legsSoFar, looks, oncePerChapter, pathStrip, valuesOn } from "./shared.js";
/** @import {Frame, Num} from "../types.js" */
/** @import {Branch, CloseUp} from "../drawing/closeup.js" */
/** @import {TreeNode} from "../drawing/tree.js" */
/** @import {Moment, Painter} from "./shared.js" */

/** @typedef {Extract<Frame, {act: "reach"}>["values"]} Arrival */

/** A node's note is its cost from the start. @param {Frame[]} frames @param {Num} start */
function replaySearch(frames, start) {
  /** @type {(TreeNode & {isWaiting: boolean})[]} */
  const nodes = [];
  /** @type {Map<Num, number>} */
  const indices = new Map();
  /** A value that is new goes beside `parent`, or else begins a tree. @param {Num} value @param {number} parent */
  const indexOf = (value, parent = -1) => {
    const index = indices.get(value) ?? nodes.push({ value, note: 0, look: "", parent, placedBy: parent, via: "", edge: "", isWaiting: true }) - 1;
    indices.set(value, index);
    return index;
  };
  indexOf(start);

  /** The arrivals from the value in hand. @type {Arrival[]} */
  let arrivals = [];
  for (const { act, values } of frames) {
    if (act === "expand") {
      nodes[indexOf(values.n)].isWaiting = false;
      arrivals = [];
    } else if (act === "reach") {
      arrivals.push(values);
      const parent = indexOf(values.n);
      if (values.wins) Object.assign(nodes[indexOf(values.next, parent)], { parent, via: values.via, note: values.candidate, isWaiting: true });
    }
  }
  return { nodes, arrivals };
}

const finishedSearch = oncePerChapter(({ frames }, { start }) => ({
  nodes: replaySearch(frames, start).nodes,
  turns: new Map(frames.flatMap((frame, turn) => (frame.act === "expand" ? [[frame.values.n, turn]] : []))),
}));

/** @param {Arrival} arrival @param {boolean} byLevels @returns {Branch} */
function arrivalBranch({ via, price, next, cost, candidate, before, wins }, byLevels) {
  const reason = byLevels ? say(wins ? "mark.new" : "mark.seen") : `${cost} + ${price} = ${candidate}`;
  const pill = { value: next, note: wins ? candidate : (before ?? undefined), look: "read" };
  return { via, pill, sum: `${wins ? "✓" : "✗"} ${reason}`, look: wins ? "wins" : "loses" };
}

/** @type {Painter} */
export function paintSearch(moment) {
  const { lesson, chapter, frames, frame } = moment;
  const byLevels = chapter.view === "bfs" && !chapter.isOutside;
  const finished = finishedSearch(moment);
  const { nodes, arrivals } = replaySearch(frames, lesson.start);
  const legs = legsSoFar(frames);
  const path = valuesOn(legs);
  const inHand = frame.act === "expand" || frame.act === "reach" ? frame.values : undefined;
  const reached = frame.act === "reach" && !moment.isAsking ? frame.values.next : undefined;

  for (const node of nodes) {
    const place = path.indexOf(node.value);
    node.look = looks({ waiting: node.isWaiting, "on-path": place >= 0, read: node.value === reached, current: node.value === inHand?.n });
    node.edge = looks({ "on-path": place > 0 });
  }
  // The run itself says in which order they leave. Those that never do come last, cheapest first.
  /** @param {TreeNode} node */
  const turn = (node) => finished.turns.get(node.value) ?? chapter.frames.length;
  const byCost = chapter.isOutside ? 0 : 1;
  const queue = nodes.filter(({ isWaiting }) => isWaiting).sort((a, b) => byCost * (Number(a.note) - Number(b.note)) || turn(a) - turn(b));

  /** BFS says its costs by its columns. @template {TreeNode} T @param {T[]} list */
  const shown = (list) => (byLevels ? list.map((node) => ({ ...node, note: undefined })) : list);
  /** @type {CloseUp} */
  const closeUp = inHand
    ? { head: { value: inHand.n, note: inHand.cost, look: "current" }, branches: arrivals.map((arrival) => arrivalBranch(arrival, byLevels)) }
    : commonCloseUp(moment, (n) => nodes.find(({ value }) => value === n)?.note);
  const waiting = { label: say("strip.queue"), pills: shown(queue).map((node) => ({ ...node, look: "waiting" })), front: true };
  return {
    closeUp,
    overview: (box) => drawTree(shown(nodes), shown(finished.nodes), box, byLevels ? (level) => say("mark.level", { level }) : undefined),
    strips: [legs.length ? { ...pathStrip(legs), front: true } : waiting],
    table: [[say("reader.value"), say("reader.fromStart")], ...nodes.map(({ value, note }) => [String(value), String(note)])],
  };
}
