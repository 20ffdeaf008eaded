// The shapes of what the Rust side writes. `src/frames` and `src/lesson` explain each field.

/** A value or a cost: a number, or text where it is past 2^53 or is "∞". @typedef {number | string} Num */
/** @typedef {{n: Num, via: string, price: Num, next: Num}} Leg */
/** @typedef {Leg & {onward: Num, candidate: Num, wins: boolean}} Trial */

/**
 * @typedef {{act: "problem" | "idea" | "unreachable", values: {start: Num, goal: Num}}
 *   | {act: "setup", values: {start: Num, goal: Num, backwards: boolean}}
 *   | {act: "enter", values: {n: Num, via?: string | null, nth?: number, depth?: number, left?: number, fails?: boolean, row?: number, column?: number, rowDivisor?: Num}}
 *   | {act: "hit", values: {n: Num, via: string | null, cost: Num}}
 *   | {act: "weigh" | "test", values: Trial}
 *   | {act: "store", values: {n: Num, best: Num, by: Num | null}}
 *   | {act: "skip", values: Leg & {back: boolean}}
 *   | {act: "round", values: {limit: number}}
 *   | {act: "retreat" | "meet", values: {n: Num}}
 *   | {act: "path", values: {n: Num, cost: Num}}
 *   | {act: "expand", values: {n: Num, cost: Num, back: boolean}}
 *   | {act: "reach", values: Leg & {cost: Num, candidate: Num, before: Num | null, wins: boolean, back: boolean, meets: boolean, joins: "front" | "back" | null}}
 *   | {act: "look", values: {n: Num, options: Leg[]}}
 *   | {act: "take", values: Leg}
 *   | {act: "wrong", values: Leg & {onward: Num, candidate: Num, instead: Leg, fewest: Num, best: Num}}
 *   | {act: "beside", values: {path: Leg[]}}
 *   | {act: "follow", values: Leg & {place: number}}
 *   | {act: "done", values: {start: Num, outcome: string, cost: Num, path: Leg[]}}
 *   | {act: "stuck", values: {n: Num, hasRoute: boolean}}} Act
 */

/**
 * @typedef {{n: Num, answer: Num, ceiling?: Num | null} & (
 *   {say: "ask.cell" | "ask.call", given: (Leg & {onward: Num})[]}
 *   | {say: "ask.new" | "ask.new.back", moves: string[], seen: Num[]}
 *   | ({say: "ask.arrival", cost: Num} & Leg)
 *   | {say: "ask.callee", moves: string[]}
 *   | {say: "ask.next"})} Question
 */

/** @typedef {Act & {phase: string, say: string, line: string, work: [number, number], ask?: Question}} Frame */
/** A message's key, with its values. @typedef {{say: string} & Record<string, unknown>} Saying */
/**
 * @typedef {"tabulation" | "backtrack" | "naive" | "memoized" | "deepening"
 *   | "bfs" | "bidirectional" | "dijkstra" | "zero-one" | "lattice" | "greedy" | "route"} View
 */

/**
 * @typedef {object} Chapter
 * @property {string} name
 * @property {View} view
 * @property {string} group
 * @property {boolean} isOutside
 * @property {[string, string] | null} growth
 * @property {string} formula
 * @property {string[]} variables
 * @property {Frame[]} frames
 * @property {Saying | null} absence
 * @property {Num | null} losesAt
 * @property {number | null} heldOn
 */

/**
 * @typedef {object} Lesson
 * @property {Num} start
 * @property {Num} goal
 * @property {{spelled: string, via: string, price: Num}[]} moves
 * @property {string} bounds
 * @property {number[] | null} divisors
 * @property {Chapter[]} chapters
 * @property {string} [policy] What the reader wrote for greedy. The scripts add it.
 */

/** @typedef {{n: Num, fewest: Num | null, best: number | null, moves: {via: string, price: Num, next: Num | null}[]}} Position */
/** @typedef {{strategy: string, language: string, file: string, lines: string[], keys: Record<string, number>}} Listing */
/** @typedef {Lesson & {positions: Position[], listings: Listing[], messages: Record<string, Record<string, string>>}} Data */

/** A puzzle as it is typed. @typedef {{start: string, goal: string, moves: string, bounds: string, policy: string}} Fields */
/** @typedef {Saying & {field: string}} Complaint */

export {};
