// Drives the page in headless Chromium. CHROMIUM and MAKEONE name the programs, if they are not
// /usr/bin/chromium and the workspace's debug build.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const STRATEGIES = ["tabulation", "backtrack", "memoized", "bfs", "greedy"];
const folder = mkdtempSync(join(tmpdir(), "makeone-pages-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

function write(args) {
  const file = join(folder, `${args.replaceAll(" ", "")}.html`);
  const [program, ...before] = process.env.MAKEONE ? [process.env.MAKEONE] : ["cargo", "run", "--quiet", "--package", "makeone", "--"];
  execFileSync(program, [...before, "explain", ...args.split(" "), "-o", file]);
  return pathToFileURL(file).href;
}

/** A test on one page, which fails on any console error or request. */
function onPage(name, args, fragment, body, options = {}) {
  test(name, async () => {
    const [page, url, troubles] = [await browser.newPage(options), write(args), []];
    page.setDefaultTimeout(10_000);
    page.on("console", (message) => troubles.push(message.text()));
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("request", (request) => request.url().startsWith(url) || troubles.push(request.url()));
    await page.goto(`${url}#${fragment}`);
    await body(page, (selector) => page.locator(selector).first().innerText());
    assert.deepEqual(troubles, []);
    await page.close();
  });
}

/** Steps to the last frame and back, and returns what each frame showed on each way. */
const walk = (page) =>
  page.evaluate(() => {
    const look = () => ({
      narration: document.querySelector(".narration").textContent,
      stage: document.querySelector(".stage").innerHTML,
      lit: document.querySelectorAll(".code [aria-current]").length,
    });
    const step = (id) => (document.getElementById(id).click(), look());
    const length = Number(document.getElementById("timeline").max);
    const forward = [look(), ...Array.from({ length }, () => step("forward"))];
    const back = [look(), ...Array.from({ length }, () => step("back"))].reverse();
    return {
      narrations: forward.map((frame) => frame.narration),
      broken: forward.filter(({ stage, lit }) => lit !== 1 || /undefined|NaN|null|[{}]/.test(stage)).map((frame) => frame.narration),
      differs: forward.findIndex((frame, at) => frame.stage !== back[at].stage),
    };
  });

for (const [args, languages, path] of [
  ["1", ["en", "ko", "ja"], ""],
  ["10", ["en", "ko", "ja"], "10 → 9 → 3 → 1"],
  ["37 --divisors 2,3,5,7 --goal 0", ["en"], "37 → 36 → 35 → 7 → 1 → 0"],
]) {
  onPage(`every strategy runs to its end and back for ${args}`, args, "", async (page) => {
    for (const language of languages) {
      await page.selectOption("#language", language);
      for (const strategy of STRATEGIES) {
        await page.click(`[data-view=${strategy}]`);
        const { narrations, broken, differs } = await walk(page);
        assert.deepEqual([broken, differs], [[], -1], strategy);
        const script = { en: /[a-z]/, ko: /\p{Script=Hangul}/u, ja: /\p{Script=Hiragana}/u }[language];
        assert.ok(narrations.every((narration) => script.test(narration)));
        assert.ok(narrations.at(strategy === "greedy" ? -2 : -1).includes(path), narrations.at(-1));
      }
    }
  });
}

onPage("the address keeps the place", "10 --lang ja", "strategy=bfs&frame=5&lang=ko", async (page, text) => {
  assert.match(await text("#position"), /^5 \//);
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(/strategy=bfs&frame=6&lang=ko/);
  await page.evaluate(() => (location.hash = "strategy=constructor&frame=1e9&lang=<b>"));
  await page.waitForURL(/strategy=tabulation&frame=\d\d&lang=ja/);
});

onPage("the keys step, jump and play", "10", "", async (page, text) => {
  for (const [key, phase] of [["5", "Comparing"], ["End", "Done"], ["ArrowLeft", "Path"], ["Home", "Problem"]]) {
    await page.keyboard.press(key);
    assert.equal(await text(".phases [aria-current=step]"), phase);
  }
  for (const key of ["[", "[", "+", "+", "+", " "]) await page.keyboard.press(key);
  await page.getByText("Greedy took 4 moves, but 10 needs only 3").waitFor();
});

onPage("the keys still work after a click, and in an empty answer box", "10", "", async (page, text) => {
  await page.click("[data-view=bfs]");
  await page.keyboard.press(" ");
  assert.equal(await page.getAttribute("#run", "aria-label"), "Pause (Space)");
  await page.click("#quizzing");
  for (const key of ["Home", "PageDown", "PageDown", "PageDown", "PageDown", "q", "ArrowRight"]) await page.keyboard.press(key);
  assert.match(await text("#position"), /^5 /);
});

onPage("two strategies run side by side", "10", "beside=bfs&frame=999", async (page) => {
  assert.deepEqual(await page.locator(".pane h2").allInnerTexts(), ["Tabulation", "BFS"]);
  assert.deepEqual(await page.locator(".facts div:nth-child(3) dd").allInnerTexts(), ["9", "5"]);
});

onPage("each language's listing follows the frames", "10", "", async (page, text) => {
  await page.keyboard.press("6");
  for (const language of ["Rust", "Python", "Java", "Kotlin", "JavaScript"]) {
    await page.selectOption(".listing", language);
    assert.match(await text(".code [aria-current]"), /steps\[n\].*= .?best/);
  }
});

onPage("the game hints, undoes and scores", "10", "strategy=play", async (page, text) => {
  const move = (name) => page.getByRole("button", { name });
  assert.ok(await move("÷3").isDisabled());
  await page.click("#hint");
  assert.match(await text("#game-status"), /Try −1/);
  for (const name of ["÷2", "−1", "÷2", "÷2"]) await move(name).click();
  assert.match(await text("#game-status"), /^4 moves, and the best is 3\. Move 1, 10 → 5/);
  for (const key of "uuuu133") await page.keyboard.press(key);
  assert.match(await text("#game-status"), /You found a shortest path/);
});

onPage("the quiz asks before it shows", "10", "frame=5", async (page, text) => {
  await page.check("#quizzing");
  await page.click("#forward");
  assert.equal(await text("#question"), "What will cell 2 hold?");
  for (const [guess, feedback, position] of [["7", /Not 7/, /^5 /], ["１", /Right/, /^6 /]]) {
    await page.fill("#guess", guess);
    await page.keyboard.press("Enter");
    assert.match(await text("#feedback"), feedback);
    assert.match(await text("#position"), position);
  }
});

const phone = { viewport: { width: 360, height: 740 } };
onPage("on a phone nothing overflows, and the node in hand is in view", "200", "", async (page) => {
  for (const [strategy, frame] of [["tabulation", 500], ["memoized", 150], ["bfs", 60], ["greedy", 16]]) {
    await page.click(`[data-view=${strategy}]`);
    await page.locator("#timeline").fill(String(frame));
    const [box, node] = [await page.locator(".picture").boundingBox(), await page.locator(".picture :is(.current, .node.read)").last().boundingBox()];
    assert.ok(node.x > box.x && node.x < box.x + box.width && node.y > box.y && node.y < box.y + box.height, strategy);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  }
}, phone);
