// Puts the page together, and redraws it whenever the state changes.
import { find, html, keepInView, setOptions, setText } from "./dom.js";
import { renderGame, setUpGame } from "./game.js";
import { lesson } from "./lesson.js";
import { say, translate } from "./messages.js";
import { Pane } from "./pane.js";
import { renderQuiz, setUpQuiz } from "./quiz.js";
import { VIEWS, onChange, readAddress, showView, shownChapters, state, update } from "./state.js";
import { renderTransport, setUpTransport } from "./transport.js";

const panes = lesson.chapters.map((chapter) => new Pane(chapter));
const languages = find("#language", HTMLSelectElement);
const tabs = VIEWS.map((view) => {
  const tab = html("button", { type: "button", "data-view": view, "data-text": `tab.${view}` });
  tab.onclick = () => showView(view);
  return tab;
});

function switchTheme() {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
}

function render() {
  const playing = state.strategy === "play";
  const shown = shownChapters().map((chapter) => panes[lesson.chapters.indexOf(chapter)]);
  const holder = find("#panes", HTMLElement);
  // Moving an element that is already in place would take the focus out of it.
  if (holder.children.length !== shown.length || shown.some((pane, at) => holder.children[at] !== pane.element)) {
    holder.replaceChildren(...shown.map((pane) => pane.element));
  }
  holder.hidden = playing;
  find("#transport", HTMLElement).hidden = playing;
  find("#game", HTMLElement).hidden = !playing;

  document.title = say("title", lesson);
  setText(find("#title", HTMLElement), document.title);
  setText(find("#keys", HTMLElement), playing ? say("game.keys", { count: lesson.moves.length }) : say("ui.keys"));
  setOptions(languages, Object.entries(lesson.messages).map(([code, words]) => [code, words.language]), state.lang);
  tabs.forEach((tab, at) => tab.setAttribute("aria-current", VIEWS[at] === state.strategy ? "page" : "false"));
  renderTransport();
  renderQuiz();
  renderGame();
  translate();
  keepInView(find("#tabs", HTMLElement), tabs[VIEWS.indexOf(state.strategy)]);
  for (const pane of shown) pane.render();
}

find("#tabs", HTMLElement).append(...tabs);
find("#rules", HTMLElement).append(...lesson.moves.map((via) => html("span", {}, via)));
find("#theme", HTMLElement).onclick = switchTheme;
languages.onchange = () => update({ lang: languages.value });
setUpTransport();
setUpQuiz();
setUpGame();
onChange(render);
addEventListener("resize", render);
addEventListener("hashchange", () => update(readAddress()));
update(readAddress());
