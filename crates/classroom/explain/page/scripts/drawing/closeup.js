// The top of every picture: what the narration names, drawn large.
import { PILL_HEIGHT, arrowAlong, headAt, labelAbove, labelFontFor, pillAt, pillWidth, textAt, widthOf } from "./shapes.js";
/** @import {Pill, Point, Stroke} from "./shapes.js" */

/** A move, where it leads, and the `sum` that it makes. @typedef {Stroke & {via: string, pill: Pill, sum?: string}} Branch */
/** A value with the moves from it, or `into` it. @typedef {{head: Pill, branches: Branch[], into?: boolean, isList?: boolean}} Fan */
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
  if (closeUp.isList) return planList(closeUp, width, font);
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

/** Lays pieces of these `widths` out like a line of text. Each draws itself from the middle of its left edge.
 * @param {number[]} widths @param {number} width @param {number} font @param {(index: number, at: Point) => Element[]} drawPiece */
function planWrapped(widths, width, font, drawPiece) {
  let [x, line] = [0, 0];
  const places = widths.map((own) => {
    if (x + own > width) [x, line] = [0, line + 1];
    x += own;
    return { start: x - own, end: x, line };
  });
  const left = (width - Math.max(...places.map(({ end }) => end))) / 2;
  /** @param {number} top */
  const draw = (top) => places.flatMap(({ start, line }, index) => drawPiece(index, { x: left + start, y: top + (line + 0.5) * ROW_HEIGHT * font }));
  return left < 0 ? undefined : { height: (line + 1) * ROW_HEIGHT * font, draw };
}

/** @param {Chain} chain @param {number} width @param {number} font */
function planChain(chain, width, font) {
  const arrows = chain.links.map(({ via }, index) => (index ? (widthOf(via) + ARROW_ROOM) * font : 0));
  return planWrapped(chain.links.map(({ pill }, index) => arrows[index] + pillWidth(pill) * font), width, font, (index, { x, y }) => {
    const end = { x: x + arrows[index], y };
    const arrow = index ? [arrowAlong(`M${x} ${y}H${end.x - 0.4 * font}`, chain, font, headAt(end, font))] : [];
    const label = labelAbove(chain.links[index].via, { x: (x + end.x) / 2 - 0.2 * font, y }, labelFontFor(font), chain.look);
    return [...arrow, label, pillAt(chain.links[index].pill, end, font)];
  });
}

/** A fan with more branches than fit under each other. @param {Fan} fan @param {number} width @param {number} font */
function planList({ head, branches }, width, font) {
  const pieces = [{ via: "", pill: head, look: "", sum: "" }, ...branches];
  const ends = pieces.map(({ via, pill }) => [widthOf(via) + 0.3, widthOf(via) + 0.5 + pillWidth(pill)].map((end) => end * font));
  return planWrapped(pieces.map(({ sum = "" }, index) => ends[index][1] + (widthOf(sum) + 0.9) * font), width, font, (index, { x, y }) => {
    const { via, pill, look, sum = "" } = pieces[index];
    const texts = [textAt(via, { x, y }, font, `sum ${look}`), textAt(sum, { x: x + ends[index][1], y }, font, `sum ${look}`)];
    return [...texts, pillAt(pill, { x: x + ends[index][0], y }, font)];
  });
}

const GAP = { via: "", look: "", pill: { value: "…", look: "gap" } };

/** The same with less in it, and a mark where that was. Undefined if nothing more can go.
 * @param {CloseUp} closeUp @param {boolean} isTooWide @returns {CloseUp | undefined} */
export function trimmed(closeUp, isTooWide) {
  if ("links" in closeUp) return trimmedChain(closeUp, isTooWide);
  const { head, branches } = closeUp;
  if (!isTooWide) {
    // Only the sum of the newest branch is kept whole, since the narration speaks of that.
    const newest = branches.findLastIndex(({ look }) => look !== "to-come");
    if (!closeUp.isList) return { ...closeUp, isList: true, branches: branches.map((it, at) => (at === newest ? it : { ...it, sum: it.sum?.replace(/ \d+ \+.*/, "") })) };
    const spare = branches.findLastIndex((branch, at) => branch !== GAP && at !== newest && branch.look !== "wins");
    return spare < 0 ? undefined : { ...closeUp, branches: [...branches.filter((branch, at) => branch !== GAP && at !== spare), GAP] };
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
  return { links: [...kept.slice(0, atEachEnd), GAP, ...kept.slice(-atEachEnd)], look };
}

/** The close-up in words, for a screen reader. @param {CloseUp} closeUp */
export function closeUpText(closeUp) {
  /** @param {Pill} pill */
  const text = ({ value, note }) => (note === undefined ? `${value}` : `${value} (${note})`);
  if ("links" in closeUp) return closeUp.links.map(({ pill }) => text(pill)).join(" → ");
  const branches = closeUp.branches.map(({ via, pill, sum = "" }) => `${via} ${closeUp.into ? "←" : "→"} ${text(pill)} ${sum}`);
  return [text(closeUp.head), ...branches].join("; ");
}
