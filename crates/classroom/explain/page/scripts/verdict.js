// The end of a comparison: each side's totals, and who won.
import { find, setText } from "./dom.js";
import { say, tabName } from "./messages.js";
import { lastStep, shownChapters, state } from "./state.js";
import { isCounted, movesTried } from "./timeline.js";
/** @import {Chapter} from "./types.js" */

/** @param {Chapter} chapter */
function resultOf({ name, view, frames }) {
  const last = frames[frames.length - 1];
  const missed = (last.act === "stuck" && last.values.hasRoute) || (last.act === "done" && last.values.outcome === "lost");
  const depth = Math.max(...frames.map(({ act, values }) => (act === "enter" ? (values.depth ?? 0) : 0)));
  return { name: tabName(name), view, moves: movesTried(last), missed, depth };
}

/** Fewer moves tried wins, but not with a worse answer. @param {Chapter[]} chapters */
function verdictOn(chapters) {
  const uncounted = chapters.find((chapter) => !isCounted(chapter));
  if (uncounted) return say("verdict.unknown", { name: tabName(uncounted.name) });
  const results = chapters.map(resultOf);
  const [one, other] = results;
  const totals = results.map((result) => say("verdict.totals", result)).join(" ");
  if (one.missed !== other.missed) return `${totals} ${say("verdict.right", one.missed ? other : one)}`;
  if (one.missed) return `${totals} ${say("verdict.neither")}`;
  const [memo, table] = ["memoized", "tabulation"].map((view) => results.find((result) => result.view === view));
  if (one.moves === other.moves) return `${totals} ${memo && table ? say("verdict.stack", memo) : say("verdict.tie")}`;
  return `${totals} ${say("verdict.won", one.moves < other.moves ? one : other)}`;
}

/** Empty until a comparison has ended. */
export function verdictText() {
  const chapters = shownChapters().filter(({ frames }) => frames.length);
  const isOver = chapters.length === 2 && state.step === lastStep();
  return isOver ? verdictOn(chapters) : "";
}

export const renderVerdict = () => setText(find("#verdict", HTMLElement), verdictText());
