// One side of the page: a strategy's phases, narration, picture, variables and code at one frame.
import { copyCode, listingsFor, showCode } from "./code.js";
import { fieldsOf } from "./data.js";
import { find, html, setOptions, setText } from "./dom.js";
import { closeUpText } from "./drawing/closeup.js";
import { drawPicture } from "./drawing/picture.js";
import { savePicture } from "./drawing/save.js";
import { hasMessage, narration, say, tabName } from "./messages.js";
import { paintCalls } from "./painters/calls.js";
import { paintGrid } from "./painters/grid.js";
import { paintSearch } from "./painters/search.js";
import { questionCloseUp } from "./painters/shared.js";
import { paintTable } from "./painters/table.js";
import { paintWalk } from "./painters/walk.js";
import { tryPuzzle } from "./puzzle.js";
import { framesShown, shownChapters, state, stepShowing, update } from "./state.js";
/** @import {Chapter, Frame, View} from "./types.js" */

export const PHASES = ["problem", "idea", "setup", "filling", "comparing", "updating", "path", "done"];
/** A close-up keeps room for so many moves, and takes more when it needs it. */
const USUAL_MOVES = 3;

/** @type {Record<View, import("./painters/shared.js").Painter>} */
const PAINTERS = {
  tabulation: paintTable,
  backtrack: paintTable,
  naive: paintCalls,
  memoized: paintCalls,
  bfs: paintSearch,
  dijkstra: paintSearch,
  lattice: paintGrid,
  greedy: paintWalk,
  route: paintWalk,
};

/** Goes to where that phase next begins, or first begins if it does not come again.
 * @param {number} side @param {string} phase */
export function jumpToPhase(side, phase) {
  const { frames } = shownChapters()[side];
  const starts = [...frames.keys()].filter((at) => frames[at].phase === phase && frames[at - 1]?.phase !== phase);
  const frame = starts.find((at) => at > framesShown()[side]) ?? starts[0];
  if (starts.length) update({ step: stepShowing(side, frame), running: false });
}

/** @param {string} term @param {unknown} detail @param {string} look */
const entry = (term, detail, look = "") => html("div", { class: look }, html("dt", {}, term), html("dd", {}, String(detail)));

export class Pane {
  /** @param {number} side 0 for the tab's own strategy, and 1 for the one beside it. */
  constructor(side) {
    this.side = side;
    const copy = document.importNode(find("#pane", HTMLTemplateElement).content, true);
    this.element = find(".pane", HTMLElement, copy);
    this.listings = find(".listing", HTMLSelectElement, this.element);
    this.listings.onchange = () => update({ code: this.listings.value });

    this.phaseButtons = PHASES.map((phase) => {
      const button = html("button", { type: "button" });
      button.onclick = () => jumpToPhase(side, phase);
      this.part(".phases").append(html("li", {}, button));
      return button;
    });
    this.part(".copy").onclick = async () => {
      if (await copyCode(this.part(".code"))) setText(this.part(".copy"), say("ui.copied"));
    };
    this.part(".fill").onclick = () => update({ filling: !state.filling });
    this.part(".save").onclick = () => {
      const name = `makeone-${state.lesson.start}-${this.chapter.name}-${framesShown()[side] + 1}`;
      savePicture(find(".picture svg", SVGSVGElement, this.element), this.part(".narration").textContent ?? "", name);
    };
    this.part(".offer").onclick = () => tryPuzzle({ ...fieldsOf(state.lesson), start: String(this.chapter.losesAt) });
  }

  /** @returns {Chapter} */
  get chapter() {
    return shownChapters()[this.side];
  }

  /** Undefined if the strategy has no frames for this puzzle. @returns {Frame | undefined} */
  get frame() {
    return this.chapter.frames[framesShown()[this.side]];
  }

  /** Why there is no picture, or "". Another strategy might show the answer to a question. */
  get notice() {
    const { absence } = this.chapter;
    if (absence) return say(absence.say, absence);
    return state.asking && this.side > 0 ? say("ui.covered") : "";
  }

  /** @param {string} selector */
  part(selector) {
    return find(selector, HTMLElement, this.element);
  }

  /** Everything but the picture, which gets the room that this leaves. */
  renderText() {
    const { chapter, frame, notice } = this;
    this.renderHead();
    setText(this.part(".notice"), notice);
    this.part(".notice").hidden = !notice;
    for (const selector of [".picture", ".tools", ".reader"]) this.part(selector).hidden = Boolean(notice);

    const told = this.part(".narration");
    // Announcing every frame of a run would only queue up speech.
    told.setAttribute("aria-live", state.running ? "off" : "polite");
    setText(told, frame && !state.asking ? narration(state.lesson, frame) : "");
    told.hidden = Boolean(notice) || state.asking;

    const isAtAnEnd = frame?.phase === "problem" || frame?.phase === "done";
    this.part(".offer").hidden = chapter.losesAt === null || !isAtAnEnd || state.asking;
    setText(this.part(".offer"), say("ui.try", { n: chapter.losesAt }));
    this.part(".fill").setAttribute("aria-pressed", String(state.filling));
    this.renderSide();
  }

  renderHead() {
    const { chapter, frame } = this;
    setText(this.part("h2"), tabName(chapter.name));
    const [time, space] = chapter.growth ?? [];
    const ownTime = `time.${chapter.name}`;
    const growth = time ? [entry(say("ui.time"), hasMessage(ownTime) ? say(ownTime) : time, "growth"), entry(say("ui.space"), space, "growth")] : [];
    const work = frame && chapter.view !== "route" ? [entry(say("ui.states"), frame.work[0]), entry(say("ui.moves"), frame.work[1])] : [];
    this.part(".facts").replaceChildren(...growth, ...work);

    this.part(".phases").hidden = !frame;
    PHASES.forEach((phase, index) => {
      const button = this.phaseButtons[index];
      const own = `phase.${phase}.${chapter.view}`;
      setText(button, say(hasMessage(own) ? own : `phase.${phase}`));
      button.disabled = !chapter.frames.some((other) => other.phase === phase);
      button.setAttribute("aria-current", phase === frame?.phase ? "step" : "false");
    });
  }

  renderSide() {
    const { chapter, frame } = this;
    setText(this.part(".formula"), chapter.formula);
    /** @type {Record<string, unknown>} */
    const values = state.asking ? {} : (frame?.values ?? {});
    this.part(".variables").replaceChildren(...chapter.variables.map((name) => entry(name, values[name] ?? "–")));

    const listings = listingsFor(state.lesson, chapter.name);
    const listing = listings.find(({ language }) => language === state.code) ?? listings[0];
    for (const selector of [".code-head", ".code"]) this.part(selector).hidden = !listing;
    this.element.classList.toggle("without-code", !listing);
    if (!listing) return;
    setOptions(this.listings, listings.map(({ language }) => [language, language]), listing.language);
    setText(this.part(".file"), listing.file);
    showCode(this.part(".code"), listing, state.lesson, frame?.line);
  }

  renderPicture() {
    const { chapter, frame } = this;
    const box = this.part(".picture");
    if (!frame || this.notice) {
      for (const selector of [".picture", ".reader"]) this.part(selector).replaceChildren();
      return;
    }
    const { lesson, asking } = state;
    const frames = chapter.frames.slice(0, framesShown()[this.side] + 1);
    const scene = PAINTERS[chapter.view]({ lesson, chapter, frames, frame, isAsking: asking });
    if (asking && frame.ask) scene.closeUp = questionCloseUp(lesson, frame.ask);
    const rows = Math.min(USUAL_MOVES, Math.max(2, chapter.view === "lattice" ? lesson.moves.length - 1 : lesson.moves.length));
    box.replaceChildren(drawPicture(scene, rows, { width: box.clientWidth, height: box.clientHeight }));
    box.setAttribute("aria-label", `${say("ui.picture")}: ${closeUpText(scene.closeUp)}`);

    const [headings, ...body] = scene.table;
    const head = html("tr", {}, ...headings.map((text) => html("th", { scope: "col" }, text)));
    const lines = body.map(([value, detail]) => html("tr", {}, html("th", { scope: "row" }, value), html("td", {}, detail)));
    const lists = scene.strips.map(({ label, pills }) => html("p", {}, `${label}: ${pills.map(({ value }) => value).join(", ")}`));
    this.part(".reader").replaceChildren(html("table", {}, head, ...lines), ...lists);
  }
}
