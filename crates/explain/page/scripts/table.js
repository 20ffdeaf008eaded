// The picture of `tabulation` and `backtrack`: the table, and arrows from the cells that it reads.
import { svg } from "./dom.js";
import { arrow, candidateChips, canvas, pathChips, pathSoFar } from "./drawing.js";
import { lesson } from "./lesson.js";

const CELL = { width: 38, height: 50, gap: 5, above: 30 };
/** Room for the arrows that arch over the first row. */
const HEADROOM = 54;

/** @param {import("./lesson.js").Frame[]} frames */
function replayTable(frames) {
  /** @type {Map<number, import("./lesson.js").Values>} */
  const stored = new Map();
  /** @type {import("./lesson.js").Values[]} */
  let tried = [];
  /** @type {number | undefined} */
  let inHand;
  for (const { act, values } of frames) {
    if (act === "store") stored.set(values.n, values);
    if (act === "weigh" || act === "test") tried.push(values);
    else if (act !== "store") tried = [];
    inHand = act === "follow" ? values.next : values.n;
  }
  return { stored, tried, inHand };
}

/** Rows of 5, 10 or 20 where the cells need more than one, so that a value is easy to find.
 * @param {number} cells @param {number} width */
function columnsFor(cells, width) {
  const room = Math.floor((width - 16) / (CELL.width + CELL.gap));
  return cells <= room ? cells : ([20, 15, 10].find((columns) => columns <= room) ?? Math.max(1, Math.min(room, 5)));
}

/** @type {import("./drawing.js").Painter} */
export function paintTable(frames, chapter, box) {
  const { stored, tried, inHand } = replayTable(frames);
  const path = pathSoFar(frames);
  const cells = lesson.start - lesson.goal + 1;
  const columns = columnsFor(cells, box.width);
  /** The middle of a cell's top edge. @param {number} n */
  const top = (n) => ({
    x: 8 + (((n - lesson.goal) % columns) + 0.5) * (CELL.width + CELL.gap),
    y: HEADROOM + Math.floor((n - lesson.goal) / columns) * (CELL.height + CELL.above),
  });

  /** @param {number} n */
  const cell = (n) => {
    const known = stored.get(n);
    const looks = [
      known ? "known" : "unknown",
      n === inHand && "current",
      tried.some((values) => values.next === n) && "read",
      path.includes(n) && "on-path",
    ];
    const { x, y } = top(n);
    const noted = known && known.next !== null;
    return svg(
      "g",
      { class: `cell ${looks.filter(Boolean).join(" ")}`, transform: `translate(${x} ${y})` },
      svg("rect", { x: -CELL.width / 2, width: CELL.width, height: CELL.height, rx: 6 }),
      svg("text", { class: "index", y: 9 }, String(n)),
      svg("text", { class: "value", y: chapter.name === "tabulation" ? 26 : 31 }, String(known?.best ?? "?")),
      svg("text", { class: "note", y: 42 }, noted ? `←${known.next}` : ""),
    );
  };

  /** @param {number} from @param {number} to @param {string} label @param {string} look @param {number} slot */
  const link = (from, to, label, look, slot = 0) => {
    const [a, b] = [top(from), top(to)];
    const lean = Math.sign(b.x - a.x);
    if (a.y === b.y) {
      const rise = Math.min(68, 12 + Math.abs(b.x - a.x) * 0.3);
      a.x += 3 * lean;
      b.x += (slot * 9 - 6) * lean;
      return arrow(a, { x: (a.x + b.x) / 2, y: a.y - rise }, b, label, look, 8);
    }
    (a.y < b.y ? a : b).y += CELL.height;
    return arrow(a, { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, b, label, look);
  };

  const winner = tried.findLast((values) => values.wins);
  const testing = path.length > 0;
  const arrows = [
    ...frames.filter(({ act }) => act === "follow").map(({ values }) => link(values.n, values.next, values.via, "on-path")),
    ...tried.map((values, slot) => {
      const [from, to] = testing ? [values.n, values.next] : [values.next, values.n];
      return link(from, to, values.via, values === winner ? "wins" : "loses", slot);
    }),
  ];

  // Later arrows are longer. They are drawn first, so that they pass under the labels of the others.
  const everyCell = Array.from({ length: cells }, (_, index) => cell(lesson.goal + index));
  const size = { width: 16 + columns * (CELL.width + CELL.gap), height: top(lesson.start).y + CELL.height + 16 };
  return {
    picture: canvas(size.width, size.height, box, [...everyCell, ...arrows.reverse()]),
    strips: [
      { label: testing && chapter.name === "backtrack" ? "strip.tests" : "strip.candidates", chips: candidateChips(tried) },
      { label: "strip.path", chips: pathChips(path) },
    ],
  };
}
