// With the quiz on, a frame that has a question holds the reader until it is answered.
import { find, setText } from "./dom.js";
import { say } from "./messages.js";
import { shownChapters, state, update } from "./state.js";

const guess = find("#guess", HTMLInputElement);

/** The last thing said about a guess, and the frame on which to show it.
 * @type {{place: string, key: string, values: Record<string, unknown>} | undefined} */
let remark;
/** Whether playback was stopped by the question, and goes on after it. */
let resume = false;

/** @param {number} frame */
const placeOf = (frame) => `${state.strategy} ${frame}`;

export const openQuestion = () => (state.quizzing ? shownChapters()[0]?.frames[state.frame]?.ask : undefined);

/** Stops, and puts the cursor in the answer. */
export function insist() {
  resume = state.running;
  update({ running: false });
  guess.focus();
}

/** @param {string} key */
function settle(key) {
  remark = { place: placeOf(state.frame + 1), key, values: { answer: openQuestion()?.answer } };
  guess.value = "";
  update({ frame: state.frame + 1, running: resume });
  resume = false;
  (openQuestion() ? guess : find("#forward", HTMLElement)).focus();
}

export function setUpQuiz() {
  find("#reveal", HTMLElement).onclick = () => settle("quiz.revealed");
  find("#quiz", HTMLElement).onsubmit = (event) => {
    event.preventDefault();
    // Korean and Japanese keyboards type full-width digits.
    const given = guess.value.normalize("NFKC").trim();
    if (given === "") return;
    if (Number(given) === openQuestion()?.answer) return settle("quiz.right");
    remark = { place: placeOf(state.frame), key: "quiz.wrong", values: { given } };
    guess.select();
    renderQuiz();
  };
}

export function renderQuiz() {
  const question = openQuestion();
  find("#quiz", HTMLElement).hidden = !state.quizzing;
  find("#question-box", HTMLElement).hidden = !question;
  if (question) setText(find("#question", HTMLElement), say(question.say, question));
  setText(find("#feedback", HTMLElement), remark?.place === placeOf(state.frame) ? say(remark.key, remark.values) : "");
}
