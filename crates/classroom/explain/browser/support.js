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

/** The strategies that have listings. */
export const LISTED = ["tabulation", "backtrack", "naive", "memoized", "bfs", "dijkstra", "lattice", "greedy"];
/** Those that have a tab on every puzzle. */
export const STRATEGIES = [...LISTED, "deepening", "bidirectional", "zero-one"];
/** The page's presets, as the command takes them. */
export const PRESETS = {
  classic: "10",
  five: "26 --moves -1,/2,/3,/5",
  huge: "10^18",
  prices: "18 --moves -1,/2:3,/3:5",
  coins: "6 --goal 0 --moves -1,-3,-4",
  squares: "12 --goal 0 --moves -square",
  digit: "27 --goal 0 --moves -digit",
  seek: "5 --goal 17 --moves -1,+1,*2 --bounds 0..100000",
  free: "5 --goal 17 --moves -1,+1,*2:0 --bounds 0..40",
  digits: "2 --goal 162 --moves *2,*10+1",
  none: "4 --goal 42 --moves *2,*10+1",
};
export const LAPTOP = { width: 1280, height: 720 };
export const PHONE = { width: 360, height: 620 };
export const SCREENS = { phone: PHONE, sideways: { width: 740, height: 360 }, laptop: LAPTOP, projector: { width: 1920, height: 1080 } };
export const folder = mkdtempSync(join(tmpdir(), "makeone-pages-"));

let browser;
after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** What the command prints. Its arguments are split at spaces. */
export function makeone(args, ...more) {
  const [program, ...before] = process.env.MAKEONE ? [process.env.MAKEONE] : ["cargo", "run", "--quiet", "--package", "makeone", "--"];
  return execFileSync(program, [...before, ...args.split(" "), ...more], { encoding: "utf8", maxBuffer: 1 << 26 });
}

/** The data in the page for those arguments. */
export const lessonOf = (args) => JSON.parse(makeone(`explain ${args} -o -`).match(/type="application\/json">(.*?)<\/script>/s)[1]);

/** A test on one page, which fails on any console error or request. Nothing moves unless it asks. */
export function onPage(name, args, fragment, body, { prepare, ...options } = {}) {
  test(name, async () => {
    const file = join(folder, "page.html");
    makeone(`explain ${args} -o`, file);
    const url = pathToFileURL(file).href;
    browser ??= await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
    const page = await browser.newPage({ reducedMotion: "reduce", ...options });
    const troubles = [];
    page.setDefaultTimeout(20_000);
    page.on("console", (message) => troubles.push(message.text()));
    page.on("pageerror", (error) => troubles.push(error.stack));
    page.on("request", (request) => request.url().startsWith(url) || troubles.push(request.url()));
    if (prepare) await page.addInitScript(prepare);
    await page.goto(`${url}#${fragment}`);
    try {
      await page.waitForSelector("[data-view][aria-current=page]");
      await body(page, (selector) => page.locator(selector).first().innerText());
    } finally {
      await page.close();
      assert.deepEqual(troubles, []);
    }
  });
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Goes to a tab by its link, which works whether or not its group is open. */
export async function openTab(page, name, more = "") {
  await page.evaluate((fragment) => (location.hash = fragment), `strategy=${name}&${more}`);
  await page.waitForSelector(`[data-view="${name}"][aria-current=page]`);
}

/** Steps on until the narration, or the open question, matches. Returns its text. */
export function stepUntil(page, pattern) {
  return page.evaluate((source) => {
    const told = () => document.querySelector(".narration").textContent + document.getElementById("question").textContent;
    for (let step = 0; step < 5000 && !new RegExp(source).test(told()); step++) {
      document.getElementById(document.getElementById("quiz").hidden ? "forward" : "reveal").click();
    }
    return told();
  }, pattern.source);
}
