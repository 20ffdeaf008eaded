// The top of every picture: what the narration names, drawn large.
import { PILL_HEIGHT, arrowAlong, headAt, labelAbove, labelFontFor, pillAt, pillWidth, textAt, widthOf } from "./shapes.js";
/** @import {Pill, Stroke} from "./shapes.js" */

/** A move, where it leads, and the `sum` that it makes. @typedef {Stroke & {via: string, pill: Pill, sum?: string}} Branch */
/** A value with the moves from it, or `into` it. @typedef {{head: Pill, branches: Branch[], into?: boolean}} Fan */
/** Values in a row; each but the first has the move that led to it. @typedef {Stroke & {links: {via: string, pill: Pill}[]}} Chain */
/** @typedef {Fan | Chain} CloseUp */
/** A way to draw it, from a given top. @typedef {{height: number, draw: (top: number) => Element[]}} Plan */

/** Lengths are in units of the font size. */
export const ROW_HEIGHT = PILL_HEIGHT + 0.3;
const ARROW_ROOM = 1.5;
const ELBOW_ROOM = 1.2;
/** Reserved even where less would do, so that the drawing keeps still from frame to frame. */
const USUAL = { head: 4.2, via: 1.8, pill: 4.2, sum: 8 };

/** Undefined if it is too wide at that size.
 * @param {CloseUp} closeUp @param {number} width @param {number} font @param {boolean} mayStack */
export function planCloseUp(closeUp, width, font, mayStack) {
  if ("links" in closeUp) return planChain(closeUp, width, font);
  return planFan(closeUp, width, font, false) ?? (mayStack ? planFan(closeUp, width, font, true) : undefined);
}

/** A fan's head stands left of its branches, or with long numbers is `stacked` above them.
 * @param {Fan} fan @param {number} width @param {number} font @param {boolean} stacked @returns {Plan | undefined} */
function planFan({ head, branches, into }, width, font, stacked) {
  /** @type {(usual: number, widths: number[]) => number} */
  const column = (usual, widths) => Math.max(stacked ? 0 : usual, ...widths) * font;
  const headWidth = column(USUAL.head, [pillWidth(head)]);
  const viaWidth = column(USUAL.via, branches.map(({ via }) => widthOf(via))) + ARROW_ROOM * font;
  const pillsWidth = column(USUAL.pill, branches.map(({ pill }) => pillWidth(pill)));
  const sumWidth = column(USUAL.sum, branches.map(({ sum }) => (sum ? widthOf(sum) + 0.5 : 0)));
  const lead = (stacked ? 0 : headWidth) + ELBOW_ROOM * font;
  const whole = Math.max(headWidth, lead + viaWidth + pillsWidth + sumWidth);
  if (whole > width) return undefined;

  const left = (width - whole) / 2;
  const firstRow = stacked ? 1.25 : 0;
  /** @param {number} top */
  const draw = (top) => {
    /** @param {number} row */
    const middle = (row) => top + (row + 0.5) * ROW_HEIGHT * font;
    const elbow = left + lead - 0.6 * font;
    const from = stacked ? `M${elbow} ${middle(0)}` : `M${left + headWidth} ${middle(0)}H${elbow}`;
    const tipX = left + lead + viaWidth;
    const drawn = branches.map((branch, index) => {
      const { via, pill, sum, look } = branch;
      const y = middle(firstRow + index);
      const tip = into ? headAt({ x: left + lead, y }, font, 180) : headAt({ x: tipX, y }, font);
      return [
        arrowAlong(`${from}V${y}H${into ? tipX : tipX - 0.4 * font}`, branch, font, tip),
        labelAbove(via, { x: tipX - viaWidth / 2 + (into ? 0.2 : -0.4) * font, y }, labelFontFor(font), look),
        pillAt(pill, { x: tipX, y }, font),
        textAt(sum ?? "", { x: tipX + pillsWidth + 0.5 * font, y }, font, `sum ${look}`),
      ];
    });
    const headLeft = stacked ? left : left + headWidth - pillWidth(head) * font;
    return [...drawn.reverse().flat(), pillAt(head, { x: headLeft, y: middle(0) }, font)];
  };
  return { height: Math.max(1, firstRow + branches.length) * ROW_HEIGHT * font, draw };
}

/** A chain wraps like a line of text.
 * @param {Chain} chain @param {number} width @param {number} font @returns {Plan | undefined} */
function planChain(chain, width, font) {
  /** @type {{via: string, pill: Pill, start: number, tip: number, line: number}[]} */
  const placed = [];
  let widest = 0;
  let x = 0;
  let line = 0;
  for (const { via, pill } of chain.links) {
    const arrowWidth = placed.length ? (widthOf(via) + ARROW_ROOM) * font : 0;
    const linkWidth = arrowWidth + pillWidth(pill) * font;
    if (linkWidth > width) return undefined;
    if (x + linkWidth > width) {
      x = 0;
      line += 1;
    }
    placed.push({ via, pill, start: x, tip: x + arrowWidth, line });
    x += linkWidth;
    widest = Math.max(widest, x);
  }

  const left = (width - widest) / 2;
  /** @param {number} top */
  const draw = (top) =>
    placed.flatMap(({ via, pill, start, tip, line }) => {
      const y = top + (line + 0.5) * ROW_HEIGHT * font;
      const end = { x: left + tip, y };
      const arrow = tip > start ? [arrowAlong(`M${left + start} ${y}H${end.x - 0.4 * font}`, chain, font, headAt(end, font))] : [];
      const label = labelAbove(via, { x: left + (start + tip) / 2 - 0.2 * font, y }, labelFontFor(font), chain.look);
      return [...arrow, label, pillAt(pill, end, font)];
    });
  return { height: (line + 1) * ROW_HEIGHT * font, draw };
}

/** The same with less in it, for a box that cannot hold it all. Undefined if nothing more can go.
 * @param {CloseUp} closeUp @param {boolean} isTooWide @returns {CloseUp | undefined} */
export function trimmed(closeUp, isTooWide) {
  if ("links" in closeUp) return trimmedChain(closeUp, isTooWide);
  const { head, branches } = closeUp;
  if (!isTooWide) {
    if (branches.at(-1)?.look === "to-come") return { ...closeUp, branches: branches.slice(0, -1) };
    // The newest branch and the winner are the ones that the narration speaks of.
    const spare = branches.slice(0, -1).findIndex(({ look }) => look !== "wins");
    return branches.length > 1 ? { ...closeUp, branches: branches.filter((_, at) => at !== Math.max(spare, 0)) } : undefined;
  }
  if (branches.some(({ sum }) => sum)) return { ...closeUp, branches: branches.map((branch) => ({ ...branch, sum: "" })) };
  if ([head, ...branches.map(({ pill }) => pill)].some(({ note }) => note !== undefined)) {
    return { ...closeUp, head: withoutNote(head), branches: branches.map((branch) => ({ ...branch, pill: withoutNote(branch.pill) })) };
  }
  return branches.some(({ via }) => via) ? { ...closeUp, branches: branches.map((branch) => ({ ...branch, via: "" })) } : undefined;
}

/** @param {Pill} pill @returns {Pill} */
const withoutNote = (pill) => ({ ...pill, note: undefined });

/** @param {Chain} chain @param {boolean} isTooWide @returns {Chain | undefined} */
function trimmedChain({ links, look }, isTooWide) {
  if (isTooWide) {
    const bare = links.map(({ pill }) => ({ via: "", pill: withoutNote(pill) }));
    return links.some(({ via, pill }) => via || pill.note !== undefined) ? { links: bare, look } : undefined;
  }
  const kept = links.filter(({ pill }) => pill.look !== "gap");
  if (kept.length <= 2) return undefined;
  const atEachEnd = Math.max(1, Math.floor(kept.length * 0.4));
  const gap = { via: "", pill: { value: "…", look: "gap" } };
  return { links: [...kept.slice(0, atEachEnd), gap, ...kept.slice(-atEachEnd)], look };
}

/** The close-up in words, for a screen reader. @param {CloseUp} closeUp */
export function closeUpText(closeUp) {
  /** @param {Pill} pill */
  const text = ({ value, note }) => (note === undefined ? `${value}` : `${value} (${note})`);
  if ("links" in closeUp) return closeUp.links.map(({ pill }) => text(pill)).join(" → ");
  const branches = closeUp.branches.map(({ via, pill, sum = "" }) => `${via} ${closeUp.into ? "←" : "→"} ${text(pill)} ${sum}`);
  return [text(closeUp.head), ...branches].join("; ");
}
