// The picture of greedy's walk, with an optimal path below it. A route alone is drawn as a walk too.
import { drawTree } from "../drawing/tree.js";
import { say } from "../messages.js";
import { commonCloseUp, valuesOn } from "./shared.js";
/** @import {Frame, Leg, Num} from "../types.js" */
/** @import {CloseUp} from "../drawing/closeup.js" */
/** @import {TreeNode} from "../drawing/tree.js" */
/** @import {Moment, Painter} from "./shared.js" */

/** @param {Frame[]} frames @returns {Leg[]} */
const legsWalked = (frames) => frames.flatMap(({ act, values }) => (act === "take" || act === "follow" ? [values] : []));

/** Two branches from `first`.
 * @param {Num} first @param {Leg[]} walked @param {Leg[]} optimal @param {Leg | undefined} wrong @returns {TreeNode[]} */
function walkTree(first, walked, optimal, wrong) {
  /** @type {(leg: {next: Num, via: string}, parent: number, look: string) => TreeNode} */
  const node = ({ next, via }, parent, look) => ({ value: next, via, parent, placedBy: parent, look, edge: look });
  return [
    node({ next: first, via: "" }, -1, ""),
    ...walked.map((leg, index) => node(leg, index, leg.n === wrong?.n ? "wrong" : "")),
    ...optimal.map((leg, index) => node(leg, index && walked.length + index, "on-path")),
  ];
}

/** @param {Moment} moment @returns {CloseUp} */
function walkCloseUp(moment) {
  const { act, values } = moment.frame;
  /** @type {(leg: Leg, look: string, sum?: string, note?: Num) => import("../drawing/closeup.js").Branch} */
  const branch = ({ via, next }, look, sum, note) => ({ via, pill: { value: next, note, look: look === "wrong" ? look : "read" }, sum, look });
  if (act !== "look" && act !== "take" && act !== "wrong") return commonCloseUp(moment, () => undefined);

  const head = { value: values.n, look: "current" };
  if (act === "look") return { head, branches: values.options.map((leg) => branch(leg, "")) };
  if (act === "take") return { head, branches: [branch(values, "wins")] };
  const { instead, price, onward, candidate, fewest, best } = values;
  const taken = branch(values, "wrong", `✗ ${price} + ${onward} = ${candidate}`, onward);
  return { head, branches: [taken, branch(instead, "wins", `✓ ${instead.price} + ${fewest} = ${best}`, fewest)] };
}

/** @type {Painter} */
export function paintWalk(moment) {
  const { lesson, chapter, frames, isAsking } = moment;
  const first = chapter.frames.some(({ act, values }) => act === "setup" && values.backwards) ? lesson.goal : lesson.start;
  const walked = legsWalked(frames);
  const optimal = chapter.frames.flatMap(({ act, values }) => (act === "beside" ? values.path : []));
  const [wrong] = frames.flatMap(({ act, values }) => (act === "wrong" ? [values] : []));
  // The optimal path is drawn once greedy has left it, but it might give a question away.
  const showsOptimal = !isAsking && frames.some(({ act }) => act === "wrong" || act === "beside");

  const wholeWalk = legsWalked(chapter.frames);
  const finished = walkTree(first, wholeWalk, optimal, wrong);
  const nodes = finished.map((node, index) => ({
    ...node,
    look: index === walked.length ? `${node.look} current` : node.look,
    isHidden: index > wholeWalk.length ? !showsOptimal : index > walked.length,
  }));
  return {
    closeUp: walkCloseUp(moment),
    overview: (box) => drawTree(nodes, finished, box),
    strips: [{ label: say("strip.walk"), pills: valuesOn(walked).map((value) => ({ value, look: "" })) }],
    table: [[say("reader.value"), say("reader.move")], ...walked.map(({ next, via }) => [String(next), via])],
  };
}
