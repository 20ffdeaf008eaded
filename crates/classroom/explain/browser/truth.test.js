// The page says only what is so. First come cases as a reader meets them; then each kind of claim
// is held, on every frame of every preset, against the rules as they are worked out here.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PRESETS, lessonOf, onPage, openTab, press, stepUntil } from "./support.js";

onPage("the memo beside plain recursion does not answer its quiz", "10", "quiz=on", async (page, text) => {
  await page.click("[data-view=naive]");
  assert.equal(await page.inputValue("#beside"), "memoized");
  await stepUntil(page, /^fewest\(9\) is/);
  assert.match(await text(".notice:visible"), /^Hidden until the last question/);
  assert.equal(await page.locator(".picture svg").count(), 1);
  await press(page, "End");
  assert.equal(await page.locator(".picture svg").count(), 2);
});

onPage("a move that BFS leaves out is narrated, and is not asked about", PRESETS.seek, "strategy=bfs&quiz=on", async (page, text) => {
  assert.match(await stepUntil(page, /^From 20/), /^From 20, ×2 would lead to 40\. .* left out\.$/);
  await press(page, "ArrowRight");
  assert.match(await text("#question"), /will 20 add to the queue, by −1, \+1\?/);
  await press(page, "2", "Enter");
  assert.match(await text("#feedback"), /Right/);
});

onPage("greedy states the rule by which it does not divide", "5 --goal 17 --moves -1,+1,*2:0", "strategy=greedy&frame=2", async (page, text) => {
  assert.match(await text(".narration"), /^Above 5, divide by as much as you can/);
  assert.match(await stepUntil(page, /is at 4/), /÷2/);
  await press(page, "ArrowRight");
  assert.equal(await text(".narration"), "4 is below 5, so greedy does not divide. It takes +1, to 5.");
});

onPage("the game names the move that lost, and the better one", PRESETS.prices, "strategy=play", async (page, text) => {
  await press(page, "3", "1", "1", "1", "1", "2");
  assert.match(await text("#game-status"), /Move 6, 2 → 1 by ÷2, was the first that lost: −1, to 1, is better\.$/);
});

onPage("with no move toward the goal, every tab says so at once", "10 --goal 17 --moves -1,/2,/3", "", async (page, text) => {
  for (const { name } of lessonOf("10").chapters) {
    await openTab(page, name);
    assert.equal(await text(".narration"), "There is no route from 10 to 17: the goal is above the start, and no move leads up.");
  }
});

onPage("the lattice shows a tie as a tie, and follows jumps", "100", "strategy=lattice", async (page, text) => {
  assert.match(await stepUntil(page, /^From 100, −1 ÷3/), /A tie goes to the jump that subtracts more, which is this one/);
  assert.deepEqual(await page.locator(".sum").allTextContents(), ["✓ 2 + 5 = 7", "tie 1 + 6 = 7"]);
  assert.match(await stepUntil(page, /^Jump/), /^Jump from 100 to 33 by −1 ÷3, which is 2 moves/);
  await press(page, "End");
  assert.match(await text(".reader p"), /^Jumps: 100, 33, 11, 3, 1$|^Jumps: 100, 33, 11, 3, 1/);
});

onPage("plain recursion counts its calls and their repeats", "10", "strategy=naive&frame=999", async (page) => {
  assert.equal(await page.locator(".tally").textContent(), "47 calls, 37 of them repeats");
});

onPage("the memo and the table differ in their stack", "100", "strategy=memoized&beside=tabulation&frame=9999", async (page, text) => {
  assert.equal(await text("#verdict"), "Memoized tried 182 moves. Tabulation tried 182 moves. They are the same moves, but Memoized went 100 calls deep, and the table needs no stack.");
});

onPage("at a dead end, the game names the move that lost and offers Undo", PRESETS.digits, "strategy=play", async (page, text) => {
  await page.getByRole("button", { name: "×10+1" }).focus();
  await press(page, "Enter");
  assert.match(await text("#game-status"), /^Move 1, 2 → 21 by ×10\+1, lost the game: there is no route from 21 to 162\. Undo/);
  assert.ok(await page.isDisabled("#hint"));
  await press(page, "Enter", "h");
  assert.match(await text("#game-status"), /^Try ×2/);
});

/** Where the move with that label leads from `n`, if it is legal. */
function apply({ bounds }, via, n) {
  const [, sign, size, plus = 0] = via.match(/^(.)(\d+)(?:\+(\d+))?$/);
  const [k, [low, high]] = [BigInt(size), bounds.split("..")];
  const next = { "+": n + k, "−": n - k, "×": n * k + BigInt(plus), "÷": n % k ? n : n / k }[sign];
  return next !== n && next >= BigInt(low) && next <= BigInt(high || 2n ** 64n - 1n) ? next : undefined;
}

/** The value from which that move leads to `n`, if there is one. */
function undo(lesson, via, n) {
  const [, sign, size, plus = 0] = via.match(/^(.)(\d+)(?:\+(\d+))?$/);
  const k = BigInt(size);
  const from = { "+": n - k, "−": n + k, "×": (n - BigInt(plus)) / k, "÷": n * k }[sign];
  const [low, high] = lesson.bounds.split("..");
  return from >= BigInt(low) && from <= BigInt(high || 2n ** 64n - 1n) && apply(lesson, via, from) === n ? from : undefined;
}

/** The plain moves that those labels stand for at `n`, or going `back`, that may lead to it. */
function spelledOut({ start }, labels, n, back) {
  const upTo = (last) => Array.from({ length: last }, (_, at) => at + 1);
  const sizes = {
    "−square": () => upTo(Math.floor(Math.sqrt(back ? start - n : n))).map((root) => root * root),
    "−digit": () => upTo(9).filter((digit) => String(back ? n + digit : n).includes(digit) && (!back || n + digit <= start)),
  };
  return labels.flatMap((via) => sizes[via]?.().map((size) => `−${size}`) ?? via);
}

/** Each claim is a function of a lesson and a chapter. It returns how many frames it checked. */
const CLAIMS = {
  "every legal move is tried, or is said to be left out"(lesson, { view, frames }) {
    if (["lattice", "greedy", "route", "deepening"].includes(view)) return 0;
    // A search may stop in the middle of its last value.
    const begun = frames.filter(({ act, values }) => (act === "enter" || act === "expand") && values.n !== lesson.goal);
    const whole = begun[0]?.act === "expand" && frames.at(-1).act === "done" ? begun.slice(0, -1) : begun;
    for (const { values: { n, back = false } } of whole) {
      const told = frames.filter(({ act, values }) => ["weigh", "reach", "skip"].includes(act) && values.n === n && (values.back ?? false) === back);
      const legal = spelledOut(lesson, lesson.moves.map(({ via }) => via), n, back).filter((via) => (back ? undo : apply)(lesson, via, BigInt(n)) !== undefined);
      assert.deepEqual(new Set(told.map(({ values }) => values.via)), new Set(legal), `at ${n}`);
    }
    return whole.length;
  },

  "an answer that follows the question's own words is right"(lesson, { frames }) {
    const questions = frames.flatMap(({ ask }) => (ask?.seen || ask?.given || ask?.say === "ask.arrival" ? [ask] : []));
    for (const { say, n, moves, seen, given, cost, price, answer } of questions) {
      const reached = new Set(spelledOut(lesson, moves ?? [], n, say !== "ask.new").map((via) => (say === "ask.new" ? apply : undo)(lesson, via, BigInt(n))));
      const fresh = [...reached].filter((next) => next !== undefined && !seen.map(BigInt).includes(next));
      const least = given && Math.min(...given.map((leg) => (leg.onward === "∞" ? Infinity : leg.price + leg.onward)));
      assert.equal(answer, seen ? fresh.length : (least ?? cost + price), `${say} at ${n}`);
    }
    return questions.length;
  },

  "greedy makes the move that its stated rule gives"(lesson, { name, frames }) {
    const looks = name === "greedy" ? frames.filter(({ act }) => act === "look") : [];
    for (const look of looks) {
      const [n, target] = [look.values.n, frames[1].values.target].map(BigInt);
      const { options } = look.values;
      const divisions = options.filter(({ via }) => via.includes("÷")).sort((a, b) => Number(b.via.split("÷")[1] - a.via.split("÷")[1]));
      const steps = options.filter(({ via }) => !via.includes("÷"));
      const leadsBack = new Set(lesson.moves.map(({ via }) => /^[+×]/.test(via))).size > 1;
      const isAllowed = ({ next }) => leadsBack || BigInt(next) >= target === n > target || BigInt(next) === target;
      const size = ({ next }) => Math.abs(Number(BigInt(next) - n));
      const toward = steps.filter(isAllowed).filter(({ next }) => BigInt(next) > n === target > n).sort((a, b) => size(b) - size(a));
      const due = (n > target && divisions.find(isAllowed)) || (toward[0] ?? steps[0]);
      const { say, values } = frames[frames.indexOf(look) + 1];
      assert.deepEqual([values.next, look.ask.answer], [due.next, due.next], `at ${n}`);
      if (say === "say.take.step") assert.deepEqual(divisions, []);
    }
    return looks.length;
  },

  "the path takes only moves that were marked as winners"(lesson, { view, frames }) {
    const legs = ["tabulation", "naive", "memoized", "lattice"].includes(view) ? frames.filter(({ act }) => act === "follow") : [];
    for (const { say, values } of legs) {
      const winner = frames.findLast((frame) => frame.act === "weigh" && frame.values.n === values.n && frame.values.wins);
      assert.deepEqual([values.via, values.next], [winner.values.via, winner.values.next]);
      assert.equal(say === "say.follow.jump", view === "lattice");
    }
    return legs.length;
  },

  "the counts are those of the frames, and never fall"(lesson, { view, frames }) {
    assert.ok(frames.every(({ work }, at) => at === 0 || work.every((count, which) => count >= frames[at - 1].work[which])));
    if (["greedy", "route"].includes(view) || !frames.length) return 0;
    const atTheGoal = frames.filter(({ say }) => say === "say.store.goal.grid").length * (lesson.divisors?.length ?? 0);
    const tries = frames.filter(({ act, values }) => ["weigh", "reach", "test"].includes(act) || (view === "deepening" && act === "enter" && values.via));
    assert.equal(frames.at(-1).work[1], tries.length + atTheGoal);
    return frames.length;
  },

  "every conclusion agrees with Dijkstra's"(lesson, { frames }) {
    const [own, sure] = [frames, lesson.chapters.find(({ name }) => name === "dijkstra").frames].map((all) => all.at(-1));
    if (!own || !sure || own.act === "stuck") return 0;
    assert.deepEqual([own.act, own.values.fewest ?? own.values.cost], [sure.act, sure.values.cost]);
    return 1;
  },
};

const OTHER_PUZZLES = ["100", "37 --divisors 2,3,4,5,6,7 --goal 0", "20 --goal 3 --moves -4,/2,/3:2", "7 --goal 20 --moves *3,/2,+5,-1", "50 --goal 9 --moves -3,+2,*2 --bounds 4..70"];
let lessons;
for (const [claim, check] of Object.entries(CLAIMS)) {
  test(claim, () => {
    lessons ??= [...Object.values(PRESETS), ...OTHER_PUZZLES].map(lessonOf);
    let checked = 0;
    for (const lesson of lessons) {
      for (const chapter of lesson.chapters) {
        try {
          checked += check(lesson, chapter);
        } catch (cause) {
          throw new Error(`${chapter.name}, from ${lesson.start} to ${lesson.goal}: ${cause.message}`, { cause });
        }
      }
    }
    assert.ok(checked > 40, `only ${checked}`);
  });
}

onPage("a low window draws every move that its question needs", "100 --moves -square", "quiz=on&frame=818", async (page) => {
  await press(page, "ArrowRight");
  assert.match(await page.locator(".close-up").textContent(), /−100.*−81/);
}, { viewport: { width: 844, height: 340 } });

for (const [args, fragment, pattern] of [
  [PRESETS.coins, "", /largest/],
  ["3", "&policy=/2", /stuck at 3, where it has no move/],
  ["3 --moves +1,-1", "&policy=%2B1", /has run away/],
  ["15 --moves /2,-1", "&policy=/2;-1", /held on the 200 starts/],
]) onPage(`greedy says ${pattern}`, args, `strategy=greedy${fragment}`, async (page) => assert.match(await stepUntil(page, pattern), pattern));
