// The form in which the reader types a puzzle, or picks one.
import { FIELD_NAMES, PUZZLE_FIELDS, areSameFields, fieldsOf } from "./data.js";
import { find, isCompact, restFocus, setOptions, setText } from "./dom.js";
import { engineSettled, lessonFor } from "./engine.js";
import { say } from "./messages.js";
import { showLesson, shownChapters, state, update } from "./state.js";
/** @import {Complaint, Fields} from "./types.js" */

/** @type {Record<string, Omit<Fields, "policy">>} */
const PRESETS = {
  classic: { start: "10", goal: "1", moves: "-1, /2, /3", bounds: "" },
  five: { start: "26", goal: "1", moves: "-1, /2, /3, /5", bounds: "" },
  huge: { start: "10^18", goal: "1", moves: "-1, /2, /3", bounds: "" },
  prices: { start: "18", goal: "1", moves: "-1, /2:3, /3:5", bounds: "" },
  coins: { start: "6", goal: "0", moves: "-1, -3, -4", bounds: "" },
  squares: { start: "12", goal: "0", moves: "-square", bounds: "" },
  digit: { start: "27", goal: "0", moves: "-digit", bounds: "" },
  seek: { start: "5", goal: "17", moves: "-1, +1, *2", bounds: "0..100000" },
  free: { start: "5", goal: "17", moves: "-1, +1, *2:0", bounds: "0..40" },
  digits: { start: "2", goal: "162", moves: "*2, *10+1", bounds: "" },
  none: { start: "4", goal: "42", moves: "*2, *10+1", bounds: "" },
};
/** A pause in typing. Without it, 10^18 would be worked out for every key. */
const TYPING_MILLISECONDS = 150;

const puzzleForm = find("#puzzle", HTMLFormElement);
const presets = find("#preset", HTMLSelectElement);
/** @param {string} name */
const inputFor = (name) => find(`#${name}`, HTMLInputElement);

/** @type {Complaint | undefined} */
let complaint;
let typingTimer = 0;

/** @returns {Fields} */
const typedFields = () => ({
  start: inputFor("start").value,
  goal: inputFor("goal").value,
  moves: inputFor("moves").value,
  bounds: inputFor("bounds").value,
  policy: inputFor("policy").value,
});

/** Puts `fields` into the form, and returns their lesson. If they have none, the form says why.
 * @param {Fields} fields */
export function enterPuzzle(fields) {
  clearTimeout(typingTimer);
  for (const name of FIELD_NAMES) {
    if (inputFor(name).value !== fields[name]) inputFor(name).value = fields[name];
  }
  const reply = lessonFor(fields);
  complaint = reply.complaint;
  if (complaint) showPuzzleForm(true);
  const isAsBefore = !reply.lesson || areSameFields(fieldsOf(reply.lesson), fieldsOf(state.lesson));
  return isAsBefore ? state.lesson : (reply.lesson ?? state.lesson);
}

/** @param {Fields} fields */
export async function tryPuzzle(fields) {
  await engineSettled;
  showLesson(enterPuzzle(fields));
}

/** On a phone the form is folded away. @param {boolean} isOpen */
const showPuzzleForm = (isOpen) => find("#edit", HTMLElement).setAttribute("aria-expanded", String(isOpen));

/** Gives the keys and the room back to the lesson, unless there is something to mend. @param {Fields} fields */
async function finishWith(fields) {
  await tryPuzzle(fields);
  const isPolicyRefused = document.activeElement === inputFor("policy") && shownChapters()[0].absence;
  if (complaint || isPolicyRefused) return;
  if (isCompact() && puzzleForm.contains(document.activeElement)) find("#edit", HTMLElement).focus();
  else if (document.activeElement instanceof HTMLInputElement) restFocus();
  showPuzzleForm(false);
  update({});
}

export function setUpPuzzle() {
  for (const name of FIELD_NAMES) {
    inputFor(name).oninput = () => {
      clearTimeout(typingTimer);
      typingTimer = window.setTimeout(() => tryPuzzle(typedFields()), TYPING_MILLISECONDS);
    };
  }
  puzzleForm.onsubmit = find("#policy-form", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    finishWith(typedFields());
  };
  presets.onchange = () => presets.value && finishWith({ ...PRESETS[presets.value], policy: "" });
}

export function renderPuzzle() {
  const chosen = Object.keys(PRESETS).find((name) => PUZZLE_FIELDS.every((field) => PRESETS[name][field] === inputFor(field).value));
  setOptions(presets, [["", say("field.preset")], ...Object.keys(PRESETS).map((name) => [name, say(`preset.${name}`)])], chosen ?? "");
  for (const name of PUZZLE_FIELDS) {
    inputFor(name).style.setProperty("--characters", String(inputFor(name).value.length));
    const text = complaint?.field === name ? say(complaint.say, complaint) : "";
    inputFor(name).setAttribute("aria-invalid", String(Boolean(text)));
    setText(find(`#${name}-complaint`, HTMLElement), text);
  }
}
