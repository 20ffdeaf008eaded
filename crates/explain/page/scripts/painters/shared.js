// What the painters share: the path, the weighing of moves, and the close-ups that are alike in all.
import { say } from "../messages.js";
/** @import {Chapter, Frame, Leg, Lesson, Num, Question, Trial} from "../types.js" */
/** @import {Branch, Chain, CloseUp} from "../drawing/closeup.js" */

/**
 * The moment to draw.
 * @typedef {object} Moment
 * @property {Lesson} lesson
 * @property {Chapter} chapter
 * @property {Frame[]} frames Those of the chapter so far.
 * @property {Frame} frame The last of them.
 * @property {boolean} isAsking Whether a question is open.
 */
/** @typedef {(moment: Moment) => import("../drawing/picture.js").Scene} Painter */

/** Keeps a result that is worked out from all of a chapter's frames.
 * @template T @param {(chapter: Chapter, lesson: Lesson) => T} work @returns {(moment: Moment) => T} */
export function oncePerChapter(work) {
  /** @type {WeakMap<Chapter, T>} */
  const results = new WeakMap();
  return ({ chapter, lesson }) => {
    const result = results.get(chapter) ?? work(chapter, lesson);
    results.set(chapter, result);
    return result;
  };
}

/** The legs of the path that have been followed, from the start on. @param {Frame[]} frames */
export function legsSoFar(frames) {
  const legs = frames.flatMap((frame) => (frame.act === "follow" ? [frame.values] : []));
  return legs.sort((a, b) => a.place - b.place);
}

/** @param {Leg[]} legs */
export const valuesOn = (legs) => (legs.length ? [legs[0].n, ...legs.map((leg) => leg.next)] : []);

/** @param {Leg[]} legs @returns {import("../drawing/strips.js").Strip} */
export const pathStrip = (legs) => ({ label: say("strip.path"), pills: valuesOn(legs).map((value) => ({ value, look: "on-path" })) });

/** The classes whose test holds. @param {Record<string, unknown>} tests */
export const looks = (tests) => Object.keys(tests).filter((look) => tests[look]).join(" ");

/** The one of the moves tried that holds. @param {Trial[]} trials */
export const winnerOf = (trials) => trials.findLast((trial) => trial.wins);

/** @param {Trial[]} trials @returns {Branch[]} */
export function trialBranches(trials) {
  return trials.map((trial) => {
    const wins = trial === winnerOf(trials);
    return {
      via: trial.via,
      pill: { value: trial.next, note: trial.onward, look: "read" },
      sum: `${wins ? "✓" : "✗"} ${trial.price} + ${trial.onward} = ${trial.candidate}`,
      look: wins ? "wins" : "loses",
    };
  });
}

/** @param {Num} first @param {Leg[]} legs @param {string} look @param {(value: Num) => Num | undefined} noteOf @returns {Chain} */
function chainOf(first, legs, look = "on-path", noteOf = () => undefined) {
  const links = [{ via: "", next: first }, ...legs];
  return { links: links.map(({ via, next }) => ({ via, pill: { value: next, note: noteOf(next), look } })), look };
}

/** The close-up of a frame that is about the problem or the path, and not about the work.
 * @param {Moment} moment @param {(value: Num) => Num | undefined} costOf @returns {CloseUp} */
export function commonCloseUp({ lesson, frame }, costOf) {
  switch (frame.act) {
    case "path":
      return { links: [{ via: "", pill: { value: frame.values.n, note: frame.values.cost, look: "current" } }], look: "" };
    case "follow":
      return chainOf(frame.values.n, [frame.values], "on-path", costOf);
    case "beside":
      return chainOf(frame.values.path[0].n, frame.values.path);
    case "done":
      return chainOf(frame.values.start, frame.values.path, frame.values.outcome === "lost" ? "wrong" : "on-path");
    case "stuck":
      return { links: [{ via: "", pill: { value: frame.values.n, look: "wrong" } }], look: "" };
    default: {
      const isCutOff = frame.act === "unreachable";
      const start = { via: "", pill: { value: lesson.start, look: "current" } };
      const goal = { via: isCutOff ? "✗" : " ? ", pill: { value: lesson.goal, look: "on-path" } };
      return { links: [start, goal], look: isCutOff ? "wrong" : "loses" };
    }
  }
}

/** What a question gives, and no more. @param {Lesson} lesson @param {Question} question @returns {CloseUp} */
export function questionCloseUp(lesson, question) {
  const head = { value: question.n, look: "current" };
  /** @param {Num} price */
  const priceText = (price) => (price === 1 ? "" : say("game.price", { price }));
  if ("given" in question) {
    const branches = question.given.map(({ via, price, next, onward }) => ({
      via,
      pill: { value: next, note: onward, look: "read" },
      sum: priceText(price),
      look: "",
    }));
    return { head: { ...head, note: "?" }, branches };
  }
  if (question.say === "ask.arrival") {
    const { via, price, next, cost } = question;
    return { head: { ...head, note: cost }, branches: [{ via, pill: { value: next, note: "?", look: "read" }, sum: priceText(price), look: "" }] };
  }
  // A walk that goes backwards has other moves than the puzzle's, so its question lists none.
  const moves = question.say === "ask.new" ? lesson.moves : [{ via: " ? " }];
  return { head, branches: moves.map(({ via }) => ({ via, pill: { value: "?", look: "unknown" }, look: "" })) };
}
