// The picture of greedy's walk, with an optimal path below it. A route alone is drawn as a walk too.
import { drawTree } from "../drawing/tree.js";
import { say } from "../messages.js";
import { boxMeaning, colourMeanings, commonCloseUp, legInMotion, valuesOn } from "./shared.js";
/** @import {Frame, Leg, Num} from "../types.js" */
/** @import {CloseUp} from "../drawing/closeup.js" */
/** @import {TreeNode} from "../drawing/treeplan.js" */
/** @import {Moment, Painter} from "./shared.js" */

/** @param {Frame[]} frames @returns {Leg[]} */
const legsWalked = (frames) => frames.flatMap(({ act, values }) => (act === "take" || act === "follow" ? [values] : []));

/** Two branches from `first`.
 * @param {Num} first @param {Leg[]} walked @param {Leg[]} optimal @param {number} wrongAt @returns {TreeNode[]} */
function walkTree(first, walked, optimal, wrongAt) {
  /** @type {(leg: {next: Num, via: string}, parent: number, look: string) => TreeNode} */
  const node = ({ next, via }, parent, look) => ({ value: next, via, parent, look, edge: { look } });
  return [
    node({ next: first, via: "" }, -1, ""),
    ...walked.map((leg, index) => node(leg, index, index === wrongAt ? "wrong" : "")),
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
  // The quiz is about to ask where it goes.
  const isSecret = moment.isQuizzing && moment.frame.ask;
  if (act === "look") return { head, branches: values.options.map((leg) => branch(isSecret ? { ...leg, next: "?" } : leg, "")) };
  if (act === "take") return { head, branches: [{ ...branch(values, ""), carries: values }] };
  const { instead, price, onward, candidate, fewest, best } = values;
  const taken = branch(values, "wrong", `✗ ${price} + ${onward} = ${candidate}`, onward);
  return { head, branches: [taken, branch(instead, "wins", `✓ ${instead.price} + ${fewest} = ${best}`, fewest)] };
}

/** @type {Painter} */
export function paintWalk(moment) {
  const { lesson, chapter, frames, frame, isQuizzing } = moment;
  const first = chapter.frames.some(({ act, values }) => act === "setup" && values.backwards) ? lesson.goal : lesson.start;
  const walked = legsWalked(frames);
  const wholeWalk = legsWalked(chapter.frames);
  const optimal = chapter.frames.flatMap(({ act, values }) => (act === "beside" ? values.path : []));
  const wentWrong = frames.findIndex(({ act }) => act === "wrong");
  // The optimal path is drawn once greedy has left it, but it might give a question away.
  const showsOptimal = frames.some(({ act }) => act === "beside") || (wentWrong >= 0 && !isQuizzing);

  const wrongAt = wentWrong < 0 ? -1 : legsWalked(frames.slice(0, wentWrong)).length - 1;
  const nodes = walkTree(first, wholeWalk, optimal, wrongAt).map((node, index) => ({
    ...node,
    isToCome: index > wholeWalk.length ? !showsOptimal : index > walked.length,
    isSecret: index > wholeWalk.length,
  }));
  if (frame.phase !== "done") nodes[walked.length].look += " current";
  nodes[walked.length].edge.carries = legInMotion(moment);
  const tree = { nodes, focus: walked.length, heading: (/** @type {number} */ count) => say("mark.move", { count }) };
  // A long run of one step is a single leg, and then the columns no longer count moves.
  const isCounted = [...wholeWalk, ...optimal].every(({ via }) => !via.includes("("));
  return {
    closeUp: walkCloseUp(moment),
    overview: (box) => drawTree(isCounted ? tree : { ...tree, heading: undefined }, box, isQuizzing),
    strips: [{ label: say("strip.walk"), pills: valuesOn(walked).map((value) => ({ value, look: "" })) }],
    legend:
      chapter.view === "route"
        ? colourMeanings(["current", "on-path"])
        : [boxMeaning(lesson, first === lesson.start ? "toGoal" : "fromStart"), ...colourMeanings(["current", "read", "wrong", "on-path.optimal"])],
    table: [[say("reader.value"), say("reader.move")], ...walked.map(({ next, via }) => [String(next), via])],
  };
}
