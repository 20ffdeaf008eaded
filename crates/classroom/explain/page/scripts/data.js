// What the page was written with: its first lesson, the listings and the messages.
/** @import {Data, Fields, Lesson, Num} from "./types.js" */

/** @type {Data} */
export const written = JSON.parse(document.getElementById("lesson")?.textContent ?? "");

export const PUZZLE_FIELDS = /** @type {const} */ (["start", "goal", "moves", "bounds"]);
export const FIELD_NAMES = /** @type {const} */ ([...PUZZLE_FIELDS, "policy"]);

/** @param {Lesson} lesson @returns {Fields} */
export const fieldsOf = ({ start, goal, moves, bounds, policy = "" }) => ({
  start: String(start),
  goal: String(goal),
  // A puzzle drops the moves that do nothing, and may be left with none.
  moves: moves.map((move) => move.spelled).join(", ") || "+0",
  bounds,
  policy,
});

/** @param {Fields} one @param {Fields} other */
export const areSameFields = (one, other) => FIELD_NAMES.every((name) => one[name] === other[name]);

/** Whether its answers are costs, and not counts of moves. @param {Lesson} lesson */
export const hasPrices = (lesson) => lesson.moves.some((move) => move.price !== 1);

/** Each move's label, and after it its price where there are prices. @param {Lesson} lesson @param {(price: Num) => string} priced */
export const movesText = (lesson, priced) => lesson.moves.map(({ via, price }) => (hasPrices(lesson) ? via + priced(price) : via));

/** A move's sign, its number, and what a multiplication then adds. Moves that depend on the value do not match. */
export const FIXED_MOVE = /^([-+*/])(\d+)(?:\+(\d+))?(?::\d+)?$/;

/** @param {Lesson} lesson */
export const hasFixedMoves = (lesson) => lesson.moves.every(({ spelled }) => FIXED_MOVE.test(spelled));
