// One side of the page: a strategy's phases, narration, picture, variables and code at one frame.
import { copyCode, listingsFor, showCode } from "./code.js";
import { areSameFields, fieldsOf, hasFixedMoves } from "./data.js";
import { find, html, restFocus, setOptions, setText } from "./dom.js";
import { closeUpText } from "./drawing/closeup.js";
import { animateChange, mayMove } from "./drawing/motion.js";
import { drawPicture } from "./drawing/picture.js";
import { usualFont } from "./drawing/shapes.js";
import { hasMessage, narration, say, tabName } from "./messages.js";
import { paintScene } from "./painters/scene.js";
import { tryPuzzle } from "./puzzle.js";
import { ANYWAY, TABS, doesBfsDecline, framesShown, hasQuestionsLeft, showTab, shownChapters, state, stepShowing, update } from "./state.js";
import { isCounted } from "./timeline.js";
/** @import {Chapter, Frame} from "./types.js" */

export const PHASES = ["problem", "idea", "setup", "filling", "comparing", "updating", "path", "done"];
/** A close-up keeps room for so many moves, and takes more when it needs it. */
const USUAL_MOVES = 3;
/** At the usual speed. */
const MOTION_MILLISECONDS = 900;
/** A picture lower than this, in sizes of the page's text, has no legend unless it is asked for. */
const LEGEND_HEIGHT = 22;
/** A puzzle on which the fewest moves are not the cheapest. */
const BFS_LOSES = { start: "10", goal: "1", moves: "-1, /2:0, /3", bounds: "", policy: "" };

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
    /** The frame that the picture shows. @type {Frame | undefined} */
    this.drawn = undefined;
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
    this.part(".explain").onclick = () => update({ legend: !this.showsLegend });
    for (const selector of [".swap", ".line"]) this.part(selector).onclick = () => update({ coding: !state.coding });
    // These two buttons vanish once they are pressed.
    this.part(".anyway").onclick = () => {
      restFocus();
      showTab(ANYWAY);
    };
    this.part(".offer").onclick = () => {
      restFocus();
      const { losesAt } = this.chapter;
      tryPuzzle(losesAt === null ? BFS_LOSES : { ...fieldsOf(state.lesson), start: String(losesAt) });
    };
  }

  /** The words of the button that leads to a loss, or "". */
  get offer() {
    const { name, view, losesAt } = this.chapter;
    if (losesAt !== null) return say(view === "greedy" ? "ui.try" : "ui.try.search", { n: losesAt });
    return name === ANYWAY && !areSameFields(BFS_LOSES, fieldsOf(state.lesson)) ? say("ui.try.puzzle", BFS_LOSES) : "";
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
    return this.side > 0 && hasQuestionsLeft() ? say("ui.covered") : "";
  }

  get showsLegend() {
    return state.legend ?? this.part(".picture").clientHeight >= LEGEND_HEIGHT * usualFont();
  }

  get usualMoves() {
    if (!hasFixedMoves(state.lesson)) return USUAL_MOVES;
    const moves = state.lesson.moves.length - (this.chapter.view === "lattice" ? 1 : 0);
    return Math.min(USUAL_MOVES, Math.max(2, moves));
  }

  scene() {
    const { chapter } = this;
    const frames = chapter.frames.slice(0, framesShown()[this.side] + 1);
    const frame = frames[frames.length - 1];
    return paintScene({ lesson: state.lesson, chapter, frames, frame, isQuizzing: hasQuestionsLeft(), isAsking: state.asking, isPaired: Boolean(state.beside) });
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
    this.part(".anyway").hidden = !(chapter.name === "bfs" && doesBfsDecline() && TABS.includes(ANYWAY));

    const told = this.part(".narration");
    // Announcing every frame of a run would only queue up speech.
    told.setAttribute("aria-live", state.running ? "off" : "polite");
    const held = frame?.say === "say.done.lucky" && chapter.heldOn ? ` ${say("ui.held", { count: chapter.heldOn })}` : "";
    setText(told, frame && !notice && !state.asking ? narration(state.lesson, frame) + held : "");
    told.hidden = Boolean(notice) || state.asking;

    const isAtAnEnd = frame?.phase === "problem" || frame?.phase === "done";
    this.part(".offer").hidden = !this.offer || !isAtAnEnd || told.hidden;
    setText(this.part(".offer"), this.offer);
    this.part(".fill").setAttribute("aria-pressed", String(state.filling));
    this.part(".swap").setAttribute("aria-pressed", String(state.coding));
    this.renderSide();
  }

  renderHead() {
    const { chapter, frame } = this;
    setText(this.part("h2"), tabName(chapter.name));
    const [time, space] = chapter.growth ?? [];
    const ownTime = `time.${chapter.name}`;
    const growth = time ? [entry(say("ui.time"), hasMessage(ownTime) ? say(ownTime) : time, "growth"), entry(say("ui.space"), space, "growth")] : [];
    const counts = frame?.work.map((count) => (Number.isSafeInteger(count) ? count : "> 10¹⁵"));
    const work = counts && isCounted(chapter) ? [entry(say("ui.states"), counts[0], "states"), entry(say("ui.moves"), counts[1])] : [];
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
    const values = state.asking || this.notice ? {} : (frame?.values ?? {});
    this.part(".variables").replaceChildren(...chapter.variables.map((name) => entry(name, values[name] ?? "–")));

    const listings = listingsFor(state.lesson, chapter.name);
    const listing = listings.find(({ language }) => language === state.code) ?? listings[0];
    for (const selector of [".code-head", ".code", ".line"]) this.part(selector).hidden = !listing;
    if (this.side === 0) this.element.parentElement?.classList.toggle("without-code", !listing);
    this.element.classList.toggle("without-picture", Boolean(this.notice));
    if (!listing) return;
    setOptions(this.listings, listings.map(({ language }) => [language, language]), listing.language);
    setText(this.part(".file"), listing.file);
    showCode(this.part(".code"), listing, state.lesson, frame?.line);
    setText(this.part(".line"), this.part(".code").querySelector("[aria-current]")?.textContent?.trim() ?? say("ui.code"));
  }

  renderPicture() {
    const { chapter, frame } = this;
    const box = this.part(".picture");
    if (!frame || this.notice) {
      for (const selector of [".picture", ".reader"]) this.part(selector).replaceChildren();
      return;
    }
    const scene = this.scene();
    const size = { width: box.clientWidth, height: box.clientHeight };
    const before = box.firstElementChild;
    const after = drawPicture(this.showsLegend ? scene : { ...scene, legend: [] }, this.usualMoves, size);
    box.replaceChildren(after);
    const isNextFrame = this.drawn && this.drawn === chapter.frames[framesShown()[this.side] - 1];
    if (before && isNextFrame && mayMove()) animateChange(before, after, MOTION_MILLISECONDS / state.speed);
    this.drawn = frame;
    this.part(".explain").setAttribute("aria-pressed", String(this.showsLegend));
    box.setAttribute("aria-label", `${say("ui.picture")}: ${closeUpText(scene.closeUp)}`);

    const [headings, ...body] = scene.table;
    const head = html("tr", {}, ...headings.map((text) => html("th", { scope: "col" }, text)));
    const lines = body.map(([value, detail]) => html("tr", {}, html("th", { scope: "row" }, value), html("td", {}, detail)));
    const lists = scene.strips.map(({ label, pills }) => html("p", {}, pills ? `${label}: ${pills.map(({ value }) => value).join(", ")}` : label));
    this.part(".reader").replaceChildren(html("table", {}, head, ...lines), ...lists);
  }
}
