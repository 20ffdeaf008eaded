// Puts the page together, and redraws it whenever the state changes.
import { fieldsInAddress, placeInAddress, writeAddress } from "./address.js";
import { areSameFields, fieldsOf, movesText, written } from "./data.js";
import { find, setOptions, setText } from "./dom.js";
import { engineSettled } from "./engine.js";
import { renderGame, setUpGame } from "./game.js";
import { setUpKeys } from "./keys.js";
import { say, sayFor, translate } from "./messages.js";
import { Pane } from "./pane.js";
import { policyForm, renderPolicy } from "./policy.js";
import { enterPuzzle, renderPuzzle, setUpPuzzle } from "./puzzle.js";
import { feedback, quizForm, renderQuiz, setUpQuiz } from "./quiz.js";
import { savePanes } from "./slide.js";
import { hasQuestionsLeft, onChange, shownChapters, state, update } from "./state.js";
import { renderTabs } from "./tabs.js";
import { renderTransport, setUpTransport } from "./transport.js";
import { renderVerdict } from "./verdict.js";

const panes = [new Pane(0), new Pane(1)];
const languages = find("#language", HTMLSelectElement);
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

const shownTheme = () => state.theme || (systemIsDark.matches ? "dark" : "light");

function renderHeader() {
  const { lesson } = state;
  document.documentElement.dataset.theme = shownTheme();
  document.title = sayFor(lesson, "title", lesson);
  setText(find("#title", HTMLElement), document.title);
  const moves = movesText(lesson, (price) => `:${price}`);
  setText(find("#summary", HTMLElement), `${lesson.start} → ${lesson.goal} · ${moves.join(" ")}`);
  setOptions(languages, Object.entries(written.messages).map(([code, words]) => [code, words.language]), state.lang);
  renderTabs();
  renderPolicy();
  renderPuzzle();
}

function render() {
  const playing = state.strategy === "play";
  const shown = panes.slice(0, shownChapters().length);
  const holder = find("#panes", HTMLElement);
  holder.hidden = playing;
  holder.classList.toggle("paired", shown.length === 2);
  holder.classList.toggle("coding", shown.length === 2 && state.coding);
  holder.classList.toggle("covered", shown.length === 2 && hasQuestionsLeft());
  if (shown.length === 2 && !panes[1].element.isConnected) holder.append(panes[1].element);
  if (shown.length < 2) panes[1].element.remove();
  document.body.classList.toggle("filling", state.filling && !playing);
  find("#transport", HTMLElement).hidden = playing;
  find("#game", HTMLElement).hidden = !playing;
  setText(find("#keys", HTMLElement), say(playing ? "game.keys" : "ui.keys"));

  renderHeader();
  renderTransport();
  renderQuiz();
  renderVerdict();
  if (playing) renderGame();
  translate();
  for (const pane of shown) pane.renderText();
  for (const pane of shown) pane.renderPicture();
}

/** The first lesson is in the page, so it does not wait for the engine. @param {URL} address */
async function followAddress(address) {
  const fields = fieldsInAddress(address);
  const place = placeInAddress(address);
  if (!areSameFields(fields, fieldsOf(written)) || place.played?.length) await engineSettled;
  update({ ...place, lesson: enterPuzzle(fields) });
}

/** On a phone, each of these buttons unfolds what follows it. @param {string} selector */
function setUpFold(selector) {
  const button = find(selector, HTMLElement);
  button.onclick = () => {
    button.setAttribute("aria-expanded", String(button.getAttribute("aria-expanded") !== "true"));
    render();
  };
}

find("#panes", HTMLElement).append(panes[0].element);
panes[0].part(".told").append(quizForm, feedback);
panes[0].part(".told").before(policyForm);
for (const pane of panes) pane.part(".save").onclick = () => savePanes(panes.slice(0, shownChapters().length));
find("#theme", HTMLElement).onclick = () => update({ theme: shownTheme() === "dark" ? "light" : "dark" });
languages.onchange = () => update({ lang: languages.value });
setUpFold("#edit");
setUpFold("#more");
setUpPuzzle();
setUpTransport();
setUpQuiz();
setUpGame();
setUpKeys();
onChange(render);
onChange(writeAddress);
addEventListener("resize", render);
systemIsDark.addEventListener("change", render);
// By the time of this event, a write that was waiting may have replaced the new address.
addEventListener("hashchange", (event) => followAddress(new URL(event.newURL)));
followAddress(new URL(location.href));
