// The pictures of `memoized`, `bfs` and `greedy`, as graphs.
import { candidateChips, pathChips, pathSoFar } from "./drawing.js";
import { columnHeading, drawGraph, edge } from "./graph.js";
import { lesson, moveBetween } from "./lesson.js";
import { say } from "./messages.js";

/** @typedef {import("./graph.js").GraphNode} TreeNode */
/** @typedef {import("./lesson.js").Frame[]} Frames */

/** Adds a node in the column after its parent's, below those already there.
 * @param {TreeNode[]} nodes @param {number} value @param {TreeNode} [parent] @param {string} [via] */
function grow(nodes, value, parent, via) {
  const column = parent ? parent.column + 1 : 0;
  const row = nodes.filter((node) => node.column === column).length;
  /** @type {TreeNode} */
  const node = { value, column, row, parent, via, looks: new Set() };
  nodes.push(node);
  return node;
}

/** @param {Frames} frames */
function replayCalls(frames) {
  /** @type {TreeNode[]} */
  const nodes = [];
  /** @type {{node: TreeNode, tried: import("./lesson.js").Values[]}[]} */
  const stack = [];
  /** @type {Map<number, number>} */
  const cache = new Map();
  /** @type {{node?: TreeNode, tried: import("./lesson.js").Values[]}} */
  let focus = { tried: [] };
  for (const { act, values } of frames) {
    const caller = stack.at(-1);
    if (act === "enter" || act === "hit") {
      // A cache hit is a division: by then the subtraction has been down the whole chain.
      const move = caller && lesson.moves[lesson.positions[caller.node.value].leads.indexOf(values.n, +(act === "hit"))];
      const node = grow(nodes, values.n, caller?.node, move);
      focus = { node, tried: act === "hit" ? (caller?.tried ?? []) : [] };
      if (act === "hit") Object.assign(node, { looks: new Set(["hit"]), note: `${say("mark.hit")} = ${values.steps}` });
      else stack.push({ node, tried: focus.tried });
    } else if (caller) {
      focus = caller;
      if (act === "weigh") caller.tried.push(values);
      if (act === "store") {
        stack.pop();
        cache.set(values.n, values.best);
        caller.node.note = `= ${values.best}`;
      }
    } else {
      const value = act === "follow" ? values.next : values.n;
      focus = { node: nodes.find((node) => node.value === value), tried: [] };
    }
  }
  return { nodes, stack, cache, focus };
}

/** @type {import("./drawing.js").Painter} */
export function paintCalls(frames, chapter, box) {
  const { nodes, stack, cache, focus } = replayCalls(frames);
  const path = pathSoFar(frames);
  if (!nodes.length) grow(nodes, lesson.start).looks.add("waiting");
  for (const { node } of stack) node.looks.add("waiting");
  for (const node of nodes) {
    const place = path.indexOf(node.value);
    const isWorked = !node.looks.has("hit");
    if (place >= 0 && isWorked) node.looks.add(path[place - 1] === node.parent?.value ? "on-path" : "passed");
    if (place > 0 && !isWorked && path[place - 1] === node.parent?.value) node.looks.add("on-path");
  }
  focus.node?.looks.add("current");
  return {
    picture: drawGraph(nodes, replayCalls(chapter.frames).nodes, box),
    strips: [
      { label: "strip.stack", chips: stack.map(({ node }) => ({ text: String(node.value), look: "waiting" })) },
      { label: "strip.cache", chips: [...cache].map(([n, steps]) => ({ text: `${n}: ${steps}` })) },
      path.length
        ? { label: "strip.path", chips: pathChips(path) }
        : { label: "strip.candidates", chips: candidateChips(focus.tried) },
    ],
  };
}

/** @param {Frames} frames */
function replaySearch(frames) {
  /** @type {TreeNode[]} */
  const nodes = [];
  /** @param {number} value */
  const nodeOf = (value) => nodes.find((node) => node.value === value);
  grow(nodes, lesson.start);
  let dequeued = 0;
  for (const { act, values } of frames) {
    if (act === "enter") dequeued += 1;
    if (act === "reach" && values.wins) grow(nodes, values.next, nodeOf(values.n), values.via);
  }
  return { nodes, nodeOf, queue: nodes.slice(dequeued) };
}

/** @type {import("./drawing.js").Painter} */
export function paintSearch(frames, chapter, box) {
  const { nodes, nodeOf, queue } = replaySearch(frames);
  const { act, values } = frames[frames.length - 1];
  const path = pathSoFar(frames);
  for (const node of queue) node.looks.add("waiting");
  for (const value of path) nodeOf(value)?.looks.add("on-path");

  const levels = Array.from({ length: (nodes.at(-1)?.column ?? 0) + 1 }, (_, level) => level);
  const extras = levels.map((level) => columnHeading(level, say("mark.level", { level })));
  const [from, to] = [nodeOf(values.n), nodeOf(values.next)];
  (from ?? to)?.looks.add("current");
  if (act === "reach" && from && to) {
    to.looks.add("read");
    extras.push(edge(from, to, values.wins ? values.via : `✗ ${values.via}`, values.wins ? "wins" : "loses"));
  }
  /** @param {TreeNode[]} listed @param {string} look */
  const chips = (listed, look) => (act === "intro" ? [] : listed.map(({ value }) => ({ text: String(value), look })));
  return {
    picture: drawGraph(nodes, replaySearch(chapter.frames).nodes, box, extras),
    strips: [
      { label: "strip.queue", chips: chips(queue, "waiting") },
      { label: "strip.visited", chips: chips(nodes, "") },
      { label: "strip.path", chips: pathChips(path) },
    ],
  };
}

/** Greedy's walk in the first row, and as many moves of an optimal path in the second.
 * @param {Frames} frames */
function replayWalk(frames) {
  /** @type {TreeNode[]} */
  const nodes = [];
  const root = grow(nodes, lesson.start);
  const [walked, optimal] = [[root], [root]];
  for (const { act, values } of frames) {
    const last = walked[walked.length - 1];
    if (act === "wrong") Object.assign(last, { looks: new Set(["wrong"]), note: `✗ ${say("mark.wrong")}` });
    if (act !== "follow") continue;
    walked.push(grow(nodes, values.next, last, values.via));
    const before = optimal[optimal.length - 1];
    const { best } = lesson.positions[before.value];
    if (best === null) continue;
    const node = grow(nodes, best, before, moveBetween(before.value, best));
    const note = say("mark.remaining", { steps: lesson.positions[best].fewest });
    optimal.push(Object.assign(node, { row: 1.4, looks: new Set(["on-path"]), note }));
  }
  return { nodes, walked, optimal };
}

/** @type {import("./drawing.js").Painter} */
export function paintWalk(frames, chapter, box) {
  const { nodes, walked, optimal } = replayWalk(frames);
  walked[walked.length - 1].looks.add("current");
  /** @param {TreeNode[]} path */
  const text = (path) => path.map((node) => node.value).join(" → ");
  return {
    picture: drawGraph(nodes, replayWalk(chapter.frames).nodes, box),
    strips: [
      { label: "strip.greedy", chips: [{ text: text(walked) }] },
      { label: "strip.optimal", chips: [{ text: text(optimal), look: "wins" }] },
    ],
  };
}
