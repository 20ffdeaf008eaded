// One strategy at one frame: its phases, narration, picture, variables and code.
import { copyCode, showCode } from "./code.js";
import { find, html, keepInView, setOptions, setText } from "./dom.js";
import { chipElement } from "./drawing.js";
import { hasMessage, say } from "./messages.js";
import { state, update } from "./state.js";
import { paintTable } from "./table.js";
import { paintCalls, paintSearch, paintWalk } from "./trees.js";

export const PHASES = ["problem", "idea", "setup", "filling", "comparing", "updating", "path", "done"];

/** @type {Record<string, import("./drawing.js").Painter>} */
const PAINTERS = { tabulation: paintTable, backtrack: paintTable, memoized: paintCalls, bfs: paintSearch, greedy: paintWalk };

/** Goes to where that phase next begins, or first begins if it does not come again.
 * @param {import("./lesson.js").Chapter} chapter @param {string} phase */
export function jumpToPhase({ frames }, phase) {
  const starts = [...frames.keys()].filter((at) => frames[at].phase === phase && frames[at - 1]?.phase !== phase);
  if (starts.length) update({ frame: starts.find((at) => at > state.frame) ?? starts[0], running: false });
}

/** @param {string} term @param {Node | string} detail */
const entry = (term, detail) => html("div", {}, html("dt", {}, term), html("dd", {}, detail));

export class Pane {
  /** @param {import("./lesson.js").Chapter} chapter */
  constructor(chapter) {
    this.chapter = chapter;
    const copy = document.importNode(find("#pane", HTMLTemplateElement).content, true);
    this.element = find(".pane", HTMLElement, copy);
    this.listings = find(".listing", HTMLSelectElement, this.element);
    this.listings.onchange = () => update({ code: this.listings.value });

    this.phaseButtons = PHASES.map((phase) => {
      const button = html("button", { type: "button" });
      button.disabled = !chapter.frames.some((frame) => frame.phase === phase);
      button.onclick = () => jumpToPhase(chapter, phase);
      this.part(".phases").append(html("li", {}, button));
      return button;
    });
    this.part(".copy").onclick = async () => {
      if (await copyCode(this.part(".code"))) setText(this.part(".copy"), say("ui.copied"));
    };
  }

  /** @param {string} selector */
  part(selector) {
    return find(selector, HTMLElement, this.element);
  }

  /** Beside a longer strategy, a shorter one waits on its last frame. */
  render() {
    const frames = this.chapter.frames.slice(0, state.frame + 1);
    const frame = frames[frames.length - 1];
    this.renderHead(frame);
    setText(this.part(".narration"), say(frame.say, frame.values));
    // Announcing every frame of a run would only queue up speech.
    this.part(".narration").setAttribute("aria-live", state.running ? "off" : "polite");
    this.renderScene(frames);
    this.renderSide(frame);
  }

  /** @param {import("./lesson.js").Frame} frame */
  renderHead(frame) {
    const { name, time, space } = this.chapter;
    setText(this.part("h2"), say(`tab.${name}`));
    const facts = { "ui.time": time, "ui.space": space, "ui.states": frame.work[0], "ui.moves": frame.work[1] };
    this.part(".facts").replaceChildren(...Object.entries(facts).map(([key, fact]) => entry(say(key), String(fact))));
    PHASES.forEach((phase, index) => {
      const own = `phase.${phase}.${name}`;
      setText(this.phaseButtons[index], say(hasMessage(own) ? own : `phase.${phase}`));
      this.phaseButtons[index].setAttribute("aria-current", phase === frame.phase ? "step" : "false");
    });
    keepInView(this.part(".phases"), this.phaseButtons[PHASES.indexOf(frame.phase)]);
  }

  /** @param {import("./lesson.js").Frame[]} frames */
  renderScene(frames) {
    const box = this.part(".picture");
    const room = { width: box.offsetWidth - 18, height: box.offsetHeight - 18 };
    const { picture, strips } = PAINTERS[this.chapter.name](frames, this.chapter, room);
    const { scrollLeft, scrollTop } = box;
    box.replaceChildren(picture);
    box.scrollTo(scrollLeft, scrollTop);
    const lists = strips.map(({ chips }) => html("ol", { class: "chips" }, ...chips.map(chipElement)));
    this.part(".strips").replaceChildren(...strips.map(({ label }, index) => entry(say(label), lists[index])));
    // The newest end of a list matters most, but a queue is read from its front.
    lists.forEach((list, index) => list.scrollTo(strips[index].label === "strip.queue" ? 0 : list.scrollWidth, 0));
    for (const selector of [".current", ".node.read"]) keepInView(box, picture.querySelector(selector));
  }

  /** @param {import("./lesson.js").Frame} frame */
  renderSide(frame) {
    const { name, formula, variables, listings } = this.chapter;
    setText(this.part(".formula"), formula);
    const shown = variables.map((variable) => entry(variable, String(frame.values[variable] ?? "–")));
    this.part(".variables").replaceChildren(...shown);
    const listing = listings.find(({ language }) => language === state.code) ?? listings[0];
    setOptions(this.listings, listings.map(({ language }) => [language, language]), listing.language);
    this.listings.disabled = listings.length === 1;
    setText(this.part(".file"), listing.file);
    showCode(this.part(".code"), name, listing, frame.line);
  }
}
