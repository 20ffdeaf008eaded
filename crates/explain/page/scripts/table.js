// The picture of `tabulation` and `backtrack`: the table, and arrows from the cells that it reads.
import { svg } from "./dom.js";
import { SMALLEST_SCALE, arrow, candidateChips, canvas, pathChips, pathSoFar, scaleToFit } from "./drawing.js";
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

/** @param {number} cells @param {number} columns */
const sizeOf = (cells, columns) => ({
  width: 16 + columns * (CELL.width + CELL.gap),
  height: HEADROOM + Math.ceil(cells / columns) * (CELL.height + CELL.above) - CELL.above + 16,
});

/** One row, or rows of a round length: whichever shows the whole table largest. If that is too small
 * to read, the widest rows that fit, and the table scrolls.
 * @param {number} cells @param {{width: number, height: number}} box */
function columnsFor(cells, box) {
  const lengths = [cells, 30, 25, 20, 15, 10, 5].filter((columns) => columns <= cells);
  /** @param {number} columns */
  const fit = (columns) => scaleToFit(sizeOf(cells, columns), box);
  if (fit(cells) >= 1) return cells;
  const best = lengths.reduce((a, b) => (fit(b) > fit(a) ? b : a));
  return fit(best) >= SMALLEST_SCALE ? best : (lengths.find((columns) => sizeOf(cells, columns).width <= box.width) ?? best);
}

/** @type {import("./drawing.js").Painter} */
export function paintTable(frames, chapter, box) {
  const { stored, tried, inHand } = replayTable(frames);
  const path = pathSoFar(frames);
  const cells = lesson.start - lesson.goal + 1;
  const columns = columnsFor(cells, box);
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
      const look = values === winner ? "wins" : "loses";
      // While filling, a count flows from the cell that is read, against the direction of the move.
      return testing
        ? link(values.n, values.next, values.via, look, slot)
        : link(values.next, values.n, `${values.onward}+1`, look, slot);
    }),
  ];

  const everyCell = Array.from({ length: cells }, (_, index) => cell(lesson.goal + index));
  return {
    // Later arrows are longer. They are drawn first, so that they pass under the labels of the others.
    picture: canvas(sizeOf(cells, columns), box, 1, [...everyCell, ...arrows.reverse()]),
    strips: [
      { label: testing && chapter.name === "backtrack" ? "strip.tests" : "strip.candidates", chips: candidateChips(tried) },
      { label: "strip.path", chips: pathChips(path) },
    ],
  };
}
