// With the quiz on, a question comes between a frame and the next, in place of the narration.
import { find, restFocus, setText } from "./dom.js";
import { say } from "./messages.js";
import { comingQuestion, nextStep, state, update } from "./state.js";

export const quizForm = find("#quiz", HTMLFormElement);
export const guess = find("#guess", HTMLInputElement, quizForm);
export const feedback = find("#feedback", HTMLElement);

/** What is said about a guess. It lasts until the reader goes on.
 * @type {{key: string, values: Record<string, unknown>, place: string} | undefined} */
let remark;
/** Whether playback was stopped by the question, and goes on after it. */
let resume = false;

/** @param {number} step @param {boolean} asking */
const placeOf = (step, asking) => `${state.strategy} ${step} ${asking}`;

/** Stops, opens the question, and puts the cursor in the answer. */
export function openQuestion() {
  if (!state.asking) {
    resume = state.running;
    guess.value = "";
  }
  update({ asking: true, running: false });
  guess.focus();
}

/** @param {string} key */
function settle(key) {
  remark = { key, values: { answer: comingQuestion()?.answer }, place: placeOf(nextStep(1), false) };
  update({ step: nextStep(1), running: resume });
  find("#forward", HTMLElement).focus();
}

function check() {
  // Korean and Japanese keyboards type full-width digits. Folding any more would make 23 of 2³.
  const given = guess.value.replace(/[！-～]/g, (wide) => wide.normalize("NFKC")).trim();
  if (given === "") return;
  if (given.replace(/^0+(?=\d)|[,\s](?=\d{3})/g, "") === String(comingQuestion()?.answer)) return settle("quiz.right");
  remark = { key: "quiz.wrong", values: { given: given.slice(0, 24) }, place: placeOf(state.step, true) };
  update({});
  guess.select();
}

export function setUpQuiz() {
  find("#reveal", HTMLElement, quizForm).onclick = () => settle("quiz.revealed");
  quizForm.onsubmit = (event) => {
    event.preventDefault();
    check();
  };
}

export function renderQuiz() {
  const question = state.asking ? comingQuestion() : undefined;
  if (!question && quizForm.contains(document.activeElement)) restFocus();
  quizForm.hidden = !question;
  setText(find("#question", HTMLElement, quizForm), question ? `${say(question.say, question)} ${question.ceiling ? say("ask.ceiling", question) : ""}`.trim() : "");
  if (remark?.place !== placeOf(state.step, state.asking)) remark = undefined;
  setText(feedback, remark ? say(remark.key, remark.values) : "");
  feedback.className = remark?.key === "quiz.wrong" ? "feedback wrong" : "feedback";
}
