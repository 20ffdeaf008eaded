// Asks the Rust code, which runs here as WebAssembly, about the puzzles that the reader types.
import { PUZZLE_FIELDS, areSameFields, fieldsOf, written } from "./data.js";
/** @import {Chapter, Complaint, Fields, Lesson, Num, Position} from "./types.js" */

/** @typedef {{memory: WebAssembly.Memory, buffer(length: number): number, reply(): number}} Engine */
/** @typedef {{lesson?: Lesson, position?: Position, complaint?: Complaint}} Reply */

/** @type {WebAssembly.Module | undefined} */
let engineModule;

async function compileEngine() {
  const packed = Uint8Array.from(atob(document.getElementById("engine")?.textContent ?? ""), (byte) => byte.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  engineModule = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** Settles once it is known whether this browser runs the engine. Where not, `ask` says so. */
export const engineSettled = compileEngine().catch(() => undefined);

/** Each request gets an instance of its own, so that none inherits another's memory or failure.
 * @param {"lesson" | "position" | "policy"} kind @param {Fields} fields @param {string[]} more @returns {Reply} */
function ask(kind, fields, more = []) {
  if (!engineModule) return { complaint: { field: "start", say: "bad.engine" } };
  // The engine reads each field as the command does, so only line breaks are taken out.
  const lines = [...PUZZLE_FIELDS.map((name) => fields[name]), ...more].map((line) => line.replaceAll("\n", " "));
  const request = new TextEncoder().encode([kind, ...lines].join("\n"));
  try {
    const engine = /** @type {Engine} */ (new WebAssembly.Instance(engineModule).exports);
    /** @param {number} length */
    const bytes = (length) => {
      // Making room may move the memory, so that comes first.
      const address = engine.buffer(length);
      return new Uint8Array(engine.memory.buffer, address, length);
    };
    bytes(request.length).set(request);
    return JSON.parse(new TextDecoder().decode(bytes(engine.reply())));
  } catch {
    return { complaint: { field: "start", say: "bad.failed" } };
  }
}

/** @param {Fields} fields @returns {Reply} */
function lessonOnPuzzle(fields) {
  if (areSameFields(fields, fieldsOf(written))) return { lesson: written };
  const { lesson, complaint } = ask("lesson", fields, written.chapters.map(({ name }) => name));
  if (!lesson) return { complaint };
  if (areSameFields(fieldsOf(lesson), fieldsOf(written))) return { lesson: written };

  const absence = { say: "absent.outside", start: written.start, goal: written.goal };
  /** @param {Chapter} chapter @returns {Chapter} */
  const rerun = (chapter) =>
    lesson.chapters.find(({ name }) => name === chapter.name) ?? { ...chapter, frames: [], absence, growth: null, formula: "" };
  return { lesson: { ...lesson, chapters: written.chapters.map(rerun) } };
}

/** Greedy's tab follows the reader's policy, or says what is wrong with it. @param {Fields} fields @returns {Reply} */
export function lessonFor(fields) {
  const { lesson, complaint } = lessonOnPuzzle({ ...fields, policy: "" });
  const policy = fields.policy.trim();
  if (!lesson || !policy) return { lesson, complaint };
  const reply = ask("policy", fields, [policy]);
  const changes = reply.lesson?.chapters[0] ?? { frames: [], absence: reply.complaint ?? null, growth: null, formula: "", losesAt: null };
  const chapters = lesson.chapters.map((chapter) => (chapter.name === "greedy" ? { ...chapter, ...changes, name: "greedy" } : chapter));
  return { lesson: { ...lesson, policy, chapters } };
}

/** @type {WeakMap<Lesson, Map<Num, Position>>} */
const knownPositions = new WeakMap();
knownPositions.set(written, new Map(written.positions.map((position) => [position.n, position])));

/** Undefined if it takes the engine, and there is none. @param {Lesson} lesson @param {Num} n */
export function positionAt(lesson, n) {
  const known = knownPositions.get(lesson) ?? new Map();
  knownPositions.set(lesson, known);
  /** @type {Position | undefined} */
  const position = known.get(n) ?? ask("position", { ...fieldsOf(lesson), start: String(n) }).position;
  if (position) known.set(n, position);
  return position;
}
