// What a class meets when it uses the page: quizzes, offers, policies, slides and a clicker.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { LAPTOP, PHONE, PRESETS, lessonOf, makeone, onPage, openTab, press, stepUntil } from "./support.js";

const onLaptop = { viewport: LAPTOP };
const drawn = (page, selector) => page.locator(`.picture ${selector}`).allTextContents();
const focused = (page) => page.evaluate(() => document.activeElement.tagName);

for (const [name, args] of Object.entries(PRESETS)) {
  onPage(`greedy's quiz shows no answer before its question: ${name}`, args, "strategy=greedy&quiz=on", async (page) => {
    const { frames } = lessonOf(args).chapters.find((chapter) => chapter.name === "greedy");
    for (const [at, { ask }] of [...frames.entries()].filter(([, frame]) => frame.ask).slice(0, 6)) {
      await openTab(page, "greedy", `quiz=on&frame=${at + 1}`);
      await page.waitForFunction((frame) => document.getElementById("timeline").valueAsNumber === frame, at + 1);
      assert.ok(!(await drawn(page, ".value")).includes(String(ask.answer)), `frame ${at + 1}`);
    }
  }, onLaptop);

  onPage(`the example policy is read, and never runs away: ${name}`, args, "strategy=greedy", async (page, text) => {
    if (await page.isHidden("#policy")) return assert.match(args, /square|digit/);
    await page.fill("#policy", (await page.getAttribute("#policy", "placeholder")).replace("e.g. ", ""));
    await press(page, "Enter");
    await page.waitForFunction(() => location.hash.includes("policy="));
    await press(page, "End");
    assert.match(await text(".narration"), /^Greedy (took|paid|is stuck at \d{1,3},)/);
  }, onLaptop);
}

onPage("a filled cell is never drawn as unfilled", "10", "strategy=tabulation&frame=37", async (page) => {
  assert.deepEqual(await drawn(page, ".close-up .to-come .value"), ["5"]);
  assert.deepEqual(await drawn(page, ".unknown"), []);
}, onLaptop);

onPage("a long table keeps its row ranges and its costs", "200", "strategy=tabulation&frame=500", async (page) => {
  assert.ok((await drawn(page, ".map .row-label")).length > 2);
  assert.deepEqual(await drawn(page, ".squares"), []);
}, onLaptop);

onPage("a low window names the legend's button, and draws every call at the end", "10", "strategy=naive&beside=memoized&frame=999", async (page, text) => {
  assert.equal(await text(".explain"), "Legend");
  const outlines = await page.locator(".overview .squares").evaluateAll((paths) => paths.map((path) => path.getAttribute("d")).join(""));
  assert.equal(outlines.match(/z/g).length, 47);
}, { viewport: { width: 1366, height: 657 } });

onPage("BFS that is right everywhere leads on to a puzzle where it fails", PRESETS.free, "strategy=bfs", async (page, text) => {
  for (const button of [".anyway", ".offer"]) {
    await page.focus(button);
    await press(page, "Enter");
    assert.equal(await focused(page), "MAIN");
  }
  await page.waitForFunction(() => document.getElementById("start").value === "10");
  await press(page, "End");
  assert.match(await text(".narration"), /costs 3, and the cheapest costs only 1/);
}, onLaptop);

onPage("the offer of a loss agrees with the prover", "100 --moves /2,-1,+1", "strategy=greedy", async (page, text) => {
  const enter = async (policy) => {
    await page.fill("#policy", policy);
    await press(page, "Enter");
    await page.waitForFunction((last) => document.querySelector(".formula").textContent.includes(last), policy.match(/% \d/)[0]);
  };
  const proved = "/2; -1 if n = 3; +1 if n % 4 = 3; -1";
  assert.match(makeone("prove --moves /2,-1,+1 --policy", proved), /optimal for every N/);
  await enter(proved);
  assert.ok(await page.isHidden(".offer"));
  await enter("/2; -1 if n = 3; +1 if n % 8 = 7; -1");
  assert.equal(await text(".offer"), "Try 59, where greedy loses");
}, onLaptop);

onPage("a policy keeps the game and the other tabs' places", "10", "strategy=tabulation&frame=9&played=0", async (page, text) => {
  await page.click("[data-view=greedy]");
  await page.fill("#policy", "/2; -1");
  await page.waitForFunction(() => location.hash.includes("policy="));
  await page.click("[data-view=tabulation]");
  assert.match(await text("#position"), /^9 /);
  await page.click("[data-view=play]");
  assert.equal(await text("#counter"), "9");
}, onLaptop);

onPage("a slide carries the rules, both sides and the verdict", PRESETS.prices, "strategy=greedy&beside=tabulation&frame=999&policy=/3;-1", async (page) => {
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator(".save").first().click()]);
  const words = readFileSync(await download.path(), "utf8").replace(/<[^>]*>/g, "");
  for (const part of ["÷3 (costs 5)", "/3;-1", "Greedy: Greedy paid 11", "Tabulation: Done", "Tabulation wins"]) assert.ok(words.includes(part), part);
}, onLaptop);

onPage("the meeting of two ends is marked and joined", "100", "strategy=bidirectional&frame=53", async (page) => {
  assert.deepEqual(await drawn(page, ".overview .node.meeting"), ["10", "10"]);
  assert.equal(await page.locator(".overview .arrow.meeting").count(), 1);
  assert.deepEqual(await drawn(page, ".sum"), ["✓ the ends meet"]);
}, onLaptop);

onPage("a minus is typed into the answer", "10", "strategy=greedy&quiz=on", async (page) => {
  await stepUntil(page, /Which value/);
  await press(page, "-", "1");
  assert.deepEqual([await page.inputValue("#guess"), await page.inputValue("#speed")], ["-1", "1"]);
}, onLaptop);

onPage("beside a covered side, every step shows something new", "10", "strategy=bfs&beside=naive&quiz=on", async (page, text) => {
  const heights = await page.locator(".stage").evaluateAll((stages) => stages.map((stage) => stage.clientHeight));
  assert.ok(heights[0] > 2 * heights[1]);
  const told = new Set();
  for (let step = 0; step < 10; step++) {
    told.add(await text(".told"));
    await page.click((await page.isVisible("#reveal")) ? "#reveal" : "#forward");
  }
  assert.equal(told.size, 10);
}, { viewport: PHONE });

onPage("a clicker steps after a menu was used, and C leaves later tabs alone", "10", "strategy=bfs", async (page, text) => {
  await press(page, "c");
  await page.click("[data-view=naive]");
  assert.ok(await page.locator(".picture").first().isVisible());
  await page.focus("#beside");
  await press(page, "PageDown");
  assert.equal(await page.inputValue("#beside"), "memoized");
  assert.match(await text("#position"), /^2 /);
  await press(page, "Escape");
  assert.equal(await page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle), "none");
}, onLaptop);
