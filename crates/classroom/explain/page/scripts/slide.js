// What a saved slide says: the rules in force, each side that is shown, and the verdict.
import { movesText } from "./data.js";
import { saveSlide } from "./drawing/save.js";
import { say, sayFor, tabName } from "./messages.js";
import { framesShown, state } from "./state.js";
import { verdictText } from "./verdict.js";
/** @import {Pane} from "./pane.js" */

/** @param {Pane[]} panes */
function rulesText(panes) {
  const { lesson } = state;
  const policy = panes.some(({ chapter }) => chapter.name === "greedy") && lesson.policy;
  const rules = { moves: movesText(lesson, (price) => ` (${say("game.price", { price })})`).join(", "), bounds: lesson.bounds, policy };
  return Object.entries(rules).flatMap(([name, text]) => (text ? [`${say(`field.${name}`)}: ${text}`] : [])).join(" · ");
}

/** @param {Pane[]} panes Those that are shown. */
export function savePanes(panes) {
  const { lesson } = state;
  const names = panes.map(({ chapter }) => tabName(chapter.name));
  const sides = panes.map((pane, at) => {
    const told = pane.notice || pane.part(state.asking ? "#question" : ".narration").textContent;
    const narration = panes.length > 1 ? `${names[at]}: ${told}` : `${told}`;
    return { scene: pane.notice ? undefined : pane.scene(), rows: pane.usualMoves, narration };
  });
  const heading = `${names.join(" | ")} · ${sayFor(lesson, "title", lesson)}`;
  const file = ["makeone", lesson.start, ...panes.map(({ chapter }) => chapter.name), framesShown()[0] + 1].join("-");
  saveSlide({ heading, remarks: [rulesText(panes), verdictText()].filter(Boolean), sides }, file);
}
