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

export const STRATEGIES = ["tabulation", "backtrack", "naive", "memoized", "bfs", "dijkstra", "lattice", "greedy"];
export const PHONE = { width: 360, height: 620 };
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

/** A test on one page, which fails on any console error or request. */
export function onPage(name, args, fragment, body, { prepare, ...options } = {}) {
  test(name, async () => {
    const file = join(folder, "page.html");
    makeone(`explain ${args} -o`, file);
    const url = pathToFileURL(file).href;
    browser ??= await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
    const page = await browser.newPage(options);
    const troubles = [];
    page.setDefaultTimeout(20_000);
    page.on("console", (message) => troubles.push(message.text()));
    page.on("pageerror", (error) => troubles.push(error.stack));
    page.on("request", (request) => request.url().startsWith(url) || troubles.push(request.url()));
    if (prepare) await page.addInitScript(prepare);
    await page.goto(`${url}#${fragment}`);
    try {
      await page.waitForSelector("[data-view]:not(:empty)");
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
