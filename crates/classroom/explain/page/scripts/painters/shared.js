// What the painters share: the path, the weighing of moves, the legend, and the close-ups that are alike in all.
import { say, sayFor } from "../messages.js";
/** @import {Chapter, Frame, Leg, Lesson, Num, Question, Trial} from "../types.js" */
/** @import {Branch, Chain, CloseUp, Fan} from "../drawing/closeup.js" */
/** @import {Meaning} from "../drawing/legend.js" */

/**
 * The moment to draw.
 * @typedef {object} Moment
 * @property {Lesson} lesson
 * @property {Chapter} chapter
 * @property {Frame[]} frames Those of the chapter so far.
 * @property {Frame} frame The last of them.
 * @property {boolean} isQuizzing Whether nothing may be shown ahead of its frame.
 * @property {boolean} isAsking Whether a question is open.
 * @property {boolean} isPaired Whether another strategy is shown beside it.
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
export const pathStrip = (legs, label = "strip.path") => ({ label: say(label), pills: valuesOn(legs).map((value) => ({ value, look: "on-path" })) });

/** The classes whose test holds. @param {Record<string, unknown>} tests */
export const looks = (tests) => Object.keys(tests).filter((look) => tests[look]).join(" ");

/** The move that the frame tries or makes, if there is one. @param {Moment} moment @returns {Leg | undefined} */
export function legInMotion({ frame: { act, values }, isAsking }) {
  const moves = act === "weigh" || act === "test" || act === "reach" || act === "take" || act === "follow";
  return moves && !isAsking ? values : undefined;
}

/** The moves that the next frames try from the value in hand. A quiz shows none. @param {Moment} moment @returns {Leg[]} */
export function legsToCome({ chapter, frames, frame, isQuizzing }) {
  if (isQuizzing || !["enter", "expand", "skip", "weigh", "reach"].includes(frame.act)) return [];
  const legs = [];
  for (const { act, values } of chapter.frames.slice(frames.length)) {
    if (act === "weigh" || act === "reach") legs.push(values);
    else if (act !== "skip") break;
  }
  return legs;
}

/** @param {{via: string, next: Num}} leg @returns {Branch} */
export const branchToCome = ({ via, next }) => ({ via, pill: { value: next, look: "to-come" }, look: "to-come" });

/** The last move that won holds, and any other that is as good ties with it. @param {Trial} trial @param {Trial[]} trials */
export function standingOf(trial, trials) {
  const winner = trials.findLast(({ wins }) => wins);
  return trial === winner ? "wins" : trial.candidate === winner?.candidate ? "ties" : "loses";
}

/** @param {string} standing */
export const markOf = (standing) => (standing === "ties" ? say("mark.tie") : standing === "wins" ? "✓" : "✗");

/** @param {Trial[]} trials @param {Leg | undefined} inMotion @returns {Branch[]} */
export function trialBranches(trials, inMotion) {
  return trials.map((trial) => ({
    via: trial.via,
    pill: { value: trial.next, note: trial.onward, look: "read" },
    sum: `${markOf(standingOf(trial, trials))} ${trial.price} + ${trial.onward} = ${trial.candidate}`,
    look: standingOf(trial, trials),
    carries: trial === inMotion ? trial : undefined,
  }));
}

/** The move that the frame leaves out, if there is one. @param {Frame} frame @returns {Branch[]} */
export const skippedBranches = ({ act, values }) =>
  act === "skip" ? [{ via: values.via, pill: { value: values.next, look: "read" }, sum: say("mark.skipped"), look: "loses" }] : [];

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
      return chainOf(frame.values.n, [], "current", costOf);
    case "meet":
      return chainOf(frame.values.n, [], "current");
    case "follow":
      return { ...chainOf(frame.values.n, [frame.values], "on-path", costOf), carries: frame.values };
    case "beside":
      return chainOf(frame.values.path[0].n, frame.values.path);
    case "done":
      return chainOf(frame.values.start, frame.values.path, frame.values.outcome === "lost" ? "wrong" : "on-path");
    case "stuck":
      return chainOf(frame.values.n, [], "wrong");
    default: {
      const isCutOff = frame.act === "unreachable";
      const start = { via: "", pill: { value: lesson.start, look: "current" } };
      const goal = { via: isCutOff ? "✗" : " ? ", pill: { value: lesson.goal, look: "on-path" } };
      return { links: [start, goal], look: isCutOff ? "loses" : "" };
    }
  }
}

/** @param {Num} price */
const priceText = (price) => (price === 1 ? "" : say("game.price", { price }));

/** What each move makes of any value. @param {Lesson} lesson @returns {Fan} */
export const movesFan = ({ moves }) => ({
  head: { value: "n", look: "current" },
  branches: moves.map(({ via, price }) => ({ via, pill: { value: `n ${via}`, look: "read" }, sum: priceText(price), look: "" })),
});

/** What a question gives, and no more. @param {Question} question @returns {CloseUp} */
export function questionCloseUp(question) {
  const head = { value: question.n, look: "current" };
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
  const moves = "seen" in question ? question.moves : [" ? "];
  return { head, branches: moves.map((via) => ({ via, pill: { value: "?", look: "read" }, look: "" })), into: question.say === "ask.new.back" };
}

/** The legend's line for the two-part box. @param {Lesson} lesson @param {string} key @returns {Meaning} */
export const boxMeaning = (lesson, key) => ({ sample: { value: "n", note: "k", look: "" }, selector: ".node .note", text: sayFor(lesson, `legend.${key}`, {}) });

/** The legend's lines for colours. Each key is a look, and perhaps a wording after a dot.
 * @param {string[]} keys @returns {Meaning[]} */
export const colourMeanings = (keys) =>
  keys.map((key) => {
    const [look] = key.split(".");
    const selector = look === "folded" ? ".folded, .cut" : `:is(.node, .cell, .squares).${look}`;
    return { sample: { value: "", look, isFolded: look === "folded" }, selector, text: say(`legend.${key}`) };
  });

/** A view's `own` meanings, and then those of the other looks that any view may use. @param {Meaning[]} own @returns {Meaning[]} */
export function withCommonMeanings(own) {
  const colours = colourMeanings(["current", "read", "on-path", "wrong", "to-come", "folded"]);
  return [
    ...own,
    ...colours.filter(({ selector }) => own.every((meaning) => meaning.selector !== selector)),
    { sample: { value: "", look: "wins", shape: "arrow" }, selector: ".arrow.wins", text: say("legend.wins") },
    { sample: { value: "", look: "ties", shape: "arrow" }, selector: ".arrow.ties", text: say("legend.ties") },
    { sample: { value: "", look: "loses", shape: "arrow" }, selector: ".arrow.loses", text: say("legend.loses") },
    { sample: { value: "", look: "", shape: "square" }, selector: ".squares", text: say("legend.squares") },
  ];
}
