// What makes the page a lesson: the legend, the slide, motion, the use of space and the tabs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { LAPTOP, PHONE, PRESETS, STRATEGIES, onPage, openTab, press, stepUntil } from "./support.js";

const textsOf = (page, selector) => page.locator(selector).allTextContents();

onPage("the legend explains the box and the colours, and the table names its rows", "10", "frame=38", async (page) => {
  assert.deepEqual((await textsOf(page, ".legend .caption")).slice(0, 3), ["n is k moves from the goal", "the value in hand", "where a move leads"]);
  assert.deepEqual(await textsOf(page, ".row-label"), ["Value", "Moves", "Predecessor"]);
  await page.getByRole("button", { name: "Show the legend" }).click();
  assert.deepEqual(await textsOf(page, ".legend .caption"), []);
});

onPage("a saved picture is a whole slide, even from a phone with its legend off", "10", "strategy=bfs&frame=5", async (page, text) => {
  await page.click(".explain");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(".save")]);
  const narration = await text(".narration");
  await page.setViewportSize(LAPTOP);
  await page.setContent(`<body style="margin: 0">${readFileSync(await download.path(), "utf8")}`);
  const shown = (await textsOf(page, "text")).join("");
  for (const words of ["BFS · From 10 to 1 in the fewest moves", narration, "waiting in the queue", "Level 0"]) assert.ok(shown.includes(words), words);
  const boxes = await page.locator("text:not(:empty)").evaluateAll((texts) => texts.map((text) => text.getBoundingClientRect().toJSON()));
  assert.ok(boxes.every(({ left, right, top, bottom, height }) => left >= 0 && right <= 1280 && top >= 0 && bottom <= 720 && height >= 16));
}, { viewport: PHONE });

/** Runs in the page. Steps on, and returns where the first `selector` is at the motion's start and near its end. */
function endsOfTheMotion(selector) {
  document.getElementById("forward").click();
  const element = document.querySelector(selector);
  return (element?.getAnimations() ?? []).flatMap((motion) =>
    [0, 0.99].map((share) => {
      motion.currentTime = share * motion.effect.getTiming().duration;
      return element.getBoundingClientRect().x;
    }),
  );
}

onPage("a value travels along the move that is tried, and the queue shifts", "10", "frame=37", async (page) => {
  const [from, to] = await page.evaluate(endsOfTheMotion, ".overview .traveller");
  assert.ok(from - to > 200, "it goes from cell 10 to cell 5");
  await page.waitForSelector(".traveller", { state: "detached" });
  await openTab(page, "bfs", "frame=6");
  const [was, is] = await page.evaluate(endsOfTheMotion, ".strips .node");
  assert.ok(was - is > 15, "5 moves up to the front");
}, { reducedMotion: "no-preference" });

onPage("nothing moves for a reader who prefers that", "10", "strategy=bfs&frame=4", async (page) => {
  for (let step = 0; step < 4; step++) assert.equal(await page.evaluate(() => (document.getElementById("forward").click(), document.getAnimations().length)), 0);
});

/** Runs in the page. Returns the steps at which the overview lacks the value in hand. */
function stepsWithoutTheValueInHand() {
  const steps = Array.from({ length: Number(document.getElementById("timeline").max) }, (_, step) => step + 1);
  return steps.filter((step) => {
    const inHand = document.querySelector(".close-up .current .value")?.textContent;
    const drawn = [...document.querySelectorAll(".overview .current .value")].map((text) => text.textContent);
    const isAtWork = !/^(Problem|Idea|Set-up|Path|Done)/.test(document.querySelector(".phases [aria-current=step]").textContent);
    document.getElementById("forward").click();
    return step > 3 && isAtWork && !document.querySelector(".wrong") && inHand !== undefined && !drawn.includes(inHand);
  });
}

for (const [screen, viewport] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
  onPage(`a large table or tree keeps the value in hand legible: ${screen}`, "100", "", async (page) => {
    for (const name of ["tabulation", "memoized", "bfs", "bidirectional", "lattice"]) {
      await openTab(page, name);
      assert.deepEqual(await page.evaluate(stepsWithoutTheValueInHand), [], name);
    }
  }, { viewport });
}

onPage("plain recursion at 30 folds what is finished", "30", "strategy=naive&frame=1500", async (page) => {
  const count = await page.locator(".overview .node .value:not(:empty)").count();
  assert.ok(count > 10 && count < 70, String(count));
  assert.ok((await page.locator(".overview .node rect:nth-of-type(3)").count()) > 0);
});

onPage("a comparison shows each side's line, and its code on request", "10", "beside=bfs&frame=12", async (page) => {
  const isInSight = (elements) => elements.map((element) => element.checkVisibility() && element.getBoundingClientRect().bottom < document.querySelector("main").getBoundingClientRect().bottom);
  assert.deepEqual(await page.locator(".line").evaluateAll(isInSight), [true, true]);
  const lines = await page.locator(".line").allInnerTexts();
  await page.locator(".line").first().click();
  assert.deepEqual(await page.locator(".code [aria-current]").evaluateAll(isInSight), [true, true]);
  assert.deepEqual((await page.locator(".code [aria-current]").allInnerTexts()).map((line) => line.trim()), lines);
  await press(page, "c");
  assert.ok(await page.isVisible(".picture svg"));
});

onPage("the new searches show two frontiers, a deque and rounds of calls", "100", "strategy=bidirectional", async (page, text) => {
  await stepUntil(page, /^Take 2 from the front of the goal’s queue/);
  assert.deepEqual(await textsOf(page, ".reader p"), ["Start’s queue: 98, 33, 49, 25", "Goal’s queue: 3"]);
  await openTab(page, "deepening");
  assert.match(await stepUntil(page, /may have 2 moves/), /^Begin a round from 100/);
  assert.match(await stepUntil(page, /Take back/), /^No move from 99/);
  await page.selectOption("#preset", "free");
  await page.waitForURL(/goal=17/);
  await page.click("[data-view=zero-one]");
  await stepUntil(page, /at the front\.$/);
  assert.equal(await text(".reader p"), "Deque: 10, 4, 6");
});

onPage("on a phone, every tab is two taps away and fits", PRESETS.free, "", async (page) => {
  for (const language of ["en", "ko", "ja"]) {
    await page.selectOption("#language", language);
    for (const name of [...STRATEGIES, "bfs:anyway"]) {
      await page.locator(".group", { has: page.locator(`[data-view="${name}"]`) }).locator(".opener").click();
      const boxes = await page.locator(".tabs button:visible").evaluateAll((tabs) => tabs.map((tab) => tab.getBoundingClientRect().toJSON()));
      assert.ok(boxes.every(({ left, right, bottom }) => left >= 0 && right <= PHONE.width && bottom < 110), `${name} in ${language}`);
      await page.click(`[data-view="${name}"]`);
    }
  }
}, { viewport: PHONE });
