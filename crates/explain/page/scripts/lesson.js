// What the Rust side worked out. The scripts only draw it.

/**
 * The numbers of one frame. Each kind of frame has some of them.
 * @typedef {object} Values
 * @property {number} n The value in hand.
 * @property {string} via A move from it.
 * @property {number} next Where that leads.
 * @property {number} onward The count there.
 * @property {number} candidate
 * @property {number} best
 * @property {number} steps
 * @property {number} level
 * @property {boolean} wins Whether the move is the best so far, fits, or finds something new.
 */

/**
 * @typedef {object} Frame
 * @property {string} phase
 * @property {"intro"|"setup"|"enter"|"hit"|"weigh"|"store"|"reach"|"wrong"|"path"|"test"|"follow"|"done"} act
 * @property {string} say
 * @property {string} line
 * @property {Values & Record<string, unknown>} values
 * @property {[number, number]} work
 * @property {{say: string, n: number, answer: number}} [ask]
 */

/** @typedef {{language: string, file: string, lines: string[], keys: Record<string, number>}} Listing */

/**
 * One strategy's part of the lesson.
 * @typedef {object} Chapter
 * @property {string} name
 * @property {string} time
 * @property {string} space
 * @property {string} formula
 * @property {string[]} variables
 * @property {Listing[]} listings
 * @property {Frame[]} frames
 */

/**
 * @typedef {object} Lesson
 * @property {number} start
 * @property {number} goal
 * @property {string[]} moves
 * @property {{fewest: number, best: number | null, leads: (number | null)[]}[]} positions
 * @property {Chapter[]} chapters
 * @property {Record<string, Record<string, string>>} messages
 */

/** @type {Lesson} */
export const lesson = JSON.parse(document.getElementById("lesson")?.textContent ?? "");

/** @param {string} name */
export const chapterNamed = (name) => lesson.chapters.find((chapter) => chapter.name === name);

/** @param {number} n @param {number | null} next */
export const moveBetween = (n, next) => lesson.moves[lesson.positions[n].leads.indexOf(next)];
