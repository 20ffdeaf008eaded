// Puzzles that the reader types, and the engine that answers them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, PRESETS, STRATEGIES, lessonOf, onPage, press } from "./support.js";

const engine = new WebAssembly.Module(readFileSync(new URL("../page/engine.wasm", import.meta.url)));

function askTheEngine(...lines) {
  const { memory, buffer, reply } = new WebAssembly.Instance(engine).exports;
  const bytes = (length) => {
    const address = buffer(length);
    return Buffer.from(memory.buffer, address, length);
  };
  const request = Buffer.from(lines.join("\n"));
  request.copy(bytes(request.length));
  return JSON.parse(bytes(reply()).toString());
}

for (const [start, goal, moves, bounds = "0.."] of [
  ["0", "1", "-1,/2,/3"],
  ["10", "1", "-1,/2,/3"],
  ["200", "0", "-1,/2,/3,/5,/7"],
  ["2^64-1", "1", "-1,/2,/3"],
  ["18", "1", "-1,/2:3,/3:10^18"],
  ["5", "17", "-1,+1,*2:0", "0..40"],
  ["4", "42", "*2,*10+1"],
  ["10", "1", "+2,-2"],
  ["7", "20", "*3,/2,+5,-1"],
]) {
  test(`the engine's frames are the native ones: ${start} to ${goal} by ${moves}`, () => {
    const native = lessonOf(`${start} --goal ${goal} --moves ${moves} --bounds ${bounds}`);
    const { lesson } = askTheEngine("lesson", start, goal, moves, bounds, ...STRATEGIES, "bfs:anyway");
    const { position } = askTheEngine("position", start, goal, moves, bounds);
    const { positions, listings, messages } = native;
    const isSame = JSON.stringify([{ ...lesson, positions, listings, messages }, position]) === JSON.stringify([native, positions[0]]);
    assert.ok(isSame, "page/engine.wasm is out of date; run `cargo xtask wasm`");
  });
}

async function type(page, fields) {
  for (const [name, text] of Object.entries(fields)) await page.fill(`#${name}`, text);
  await press(page, "Enter");
}

/** What each tab says on its last frame, or in place of its frames. */
async function endings(page) {
  const said = {};
  for (const name of STRATEGIES) {
    await page.click(`[data-view=${name}]`);
    await press(page, "End");
    said[name] = await page.locator(".narration:visible, .notice:visible").first().innerText();
  }
  return said;
}

onPage("a raised digit is a power, in every field", "10", "", async (page) => {
  await type(page, { start: "10³", goal: "2²", moves: "－１、／2²：3²", bounds: "２．．10⁴" });
  await page.waitForURL(/start=1000&goal=4&moves=-1,\/4:9&bounds=2\.\.10000$/);
});

onPage("a typed puzzle with a cycle", "10", "", async (page, text) => {
  await type(page, { start: "５", goal: "17", moves: "-1, +1, x2:0" });
  await page.waitForURL(/start=5&goal=17&moves=-1,%2B1,\*2:0/);
  await page.reload();
  await page.getByText("From 5 to 17 at the least cost").waitFor();
  const said = await endings(page);
  assert.match(said.tabulation, /^\+1 and −1 can make a cycle/);
  assert.match(said.memoized, /might never end/);
  assert.match(said.bfs, /×2 costs 0 but −1 costs 1/);
  for (const name of ["dijkstra", "zero-one", "lattice"]) assert.match(said[name], /5 costs 2\./);
  assert.ok(await page.locator(".code").first().isHidden());

  await page.click("[data-view=play]");
  for (const name of ["×2", "×2", "−1", "−1", "−1"]) await page.getByRole("button", { name }).click();
  assert.match(await text("#game-status"), /^A cost of 3, and the best is 2\. Move 2, 10 → 20/);
  await page.click("[data-view=tabulation]");
  await page.selectOption("#language", "ko");
  assert.match(await text(".notice"), /순환/);
});

onPage("a typed puzzle with no route", "10", "", async (page, text) => {
  await type(page, { start: "4", goal: "42", moves: "*2, *10+1" });
  await page.waitForURL(/goal=42&moves=\*2,/);
  const { greedy, ...exact } = await endings(page);
  for (const ending of Object.values(exact)) assert.match(ending, /no route from 4 to 42/);
  assert.match(greedy, /stuck at 2/);
  await page.click("[data-view=play]");
  assert.equal(await text("#game-status"), "There is no route from 4 to 42.");
});

onPage("an endless search gives up, and a huge start is left to the lattice", "10", "", async (page) => {
  await type(page, { moves: "+2, -2" });
  await page.waitForURL(/moves=%2B2/);
  assert.match((await endings(page)).bfs, /over 1000 values/);
  await page.selectOption("#preset", "huge");
  await page.waitForURL(/start=1000000000000000000&/);
  const said = await endings(page);
  assert.match(said.tabulation, /at most 200/);
  assert.match(said.lattice, /1000000000000000000 takes 58 moves/);
});

onPage("past a thousand calls, plain recursion gives its count", "10", "strategy=naive&start=100", async (page, text) => {
  assert.match(await text(".notice"), /makes 58,140 calls/);
});

onPage("greedy offers the nearest start on which it loses", "8", "strategy=greedy", async (page) => {
  await page.getByRole("button", { name: "Try 10, where greedy loses" }).click();
  await page.waitForURL(/start=10&/);
});

onPage("bad input gets a message beside its field, and the lesson stays", "10", "frame=7", async (page, text) => {
  await page.click("#edit");
  const good = { start: "10", goal: "1", moves: "-1, /2, /3", bounds: "" };
  for (const [fields, field, words] of [
    [{ start: "ten" }, "start", /whole number/],
    [{ start: "10^20" }, "start", /Too large/],
    [{ moves: "-1, <b>" }, "moves", /“<b>” is not a move/],
    [{ bounds: "9..2" }, "bounds", /lower and the upper/],
    [{ bounds: "0..5" }, "start", /outside the bounds/],
  ]) {
    await type(page, { ...good, ...fields });
    await page.locator(`#${field}-complaint`).filter({ hasText: words }).waitFor();
    assert.equal(await page.locator("[aria-invalid=true]").count(), 1);
  }
  assert.match(await text("#position"), /^7 /);
}, { viewport: PHONE });

onPage("without WebAssembly, the first lesson and its game work", "10", "frame=99", async (page, text) => {
  assert.match(await text(".narration"), /10 → 9 → 3 → 1/);
  await page.click("[data-view=play]");
  await press(page, "1", "3", "3");
  assert.match(await text("#game-status"), /You found a shortest path/);
  await type(page, { start: "11" });
  await page.getByText("does not run WebAssembly").waitFor();
}, { prepare: () => delete window.WebAssembly });

onPage("the presets are those that the other tests step through", "7", "", async (page) => {
  assert.deepEqual(await page.locator("#preset option").evaluateAll((options) => options.slice(1).map(({ value }) => value)), Object.keys(PRESETS));
  for (const [name, args] of Object.entries(PRESETS)) {
    const { start, goal, moves, bounds } = lessonOf(`${args} --strategy greedy`);
    await page.selectOption("#preset", name);
    const wanted = [start, goal, moves.map(({ spelled }) => spelled), bounds].join(" ");
    await page.waitForURL(({ hash }) => ["start", "goal", "moves", "bounds"].map((part) => new URLSearchParams(hash).get(part)).join(" ") === wanted);
  }
});

onPage("greedy follows the policy that the reader types, and a link keeps it", "15 --moves -1,+1,/2", "strategy=greedy", async (page, text) => {
  await type(page, { policy: "/2; -1 if n = 3; +1 if N % 4 == 3; -1" });
  await page.waitForURL(/policy=\/2/);
  await page.reload();
  await page.getByText("+1 if n % 4 = 3").waitFor();
  await press(page, "6");
  assert.equal(await text(".narration"), "The first clause that applies at 15 is “+1 if n % 4 = 3”. So greedy takes +1, to 16.");
  await press(page, "End");
  assert.match(await text(".narration"), /^Greedy took 5 moves, which is the fewest/);

  for (const [policy, said] of [
    ["/2; /3", /“\/3” names a move that this puzzle does not have/],
    ["-1 if n % 0 = 1", /after % must be/],
    ["<b>", /“<b>” is not a clause/],
    ["+1", /has run away/],
    ["+1 if n = 15; -1", /has come back to 15/],
    ["", /^Greedy took 6 moves/],
  ]) {
    await type(page, { policy });
    await page.waitForURL(({ hash }) => (new URLSearchParams(hash).get("policy") ?? "") === policy);
    await press(page, "Escape", "End");
    assert.match(await text(".narration:visible, .notice:visible"), said);
  }
});

onPage("a typed policy takes the place of largest-first's code", "10", "strategy=greedy&policy=/2;-1", async (page, text) => {
  assert.equal(await text(".formula"), "/2\n-1");
  assert.ok(await page.isHidden(".code"));
});

onPage("where BFS declines, it can be run anyway and seen to lose", "10", "strategy=bfs", async (page, text) => {
  assert.ok(await page.isHidden("[data-view='bfs:anyway']"));
  await page.selectOption("#preset", "prices");
  await page.getByRole("button", { name: "Run BFS anyway" }).click();
  await page.getByRole("button", { name: /^Try \d+, where BFS loses/ }).click();
  await page.waitForURL(/start=(?!18&)/);
  await press(page, "End");
  assert.match(await text(".narration"), /has the fewest moves, but it costs \d+, and the cheapest costs only \d/);
});
