// The page in a second browser, and a saved picture in a second renderer.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { LISTED, folder, makeone, onPage } from "./support.js";

// Playwright drives only its own build of Firefox, and Puppeteer any.
test("Firefox works out a typed puzzle, and draws it", async (context) => {
  const firefox = await launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr" });
  context.after(() => firefox.close());
  makeone("explain 10 -o", `${folder}/firefox.html`);
  for (const name of LISTED) {
    const page = await firefox.newPage();
    await page.goto(`file://${folder}/firefox.html#start=28&strategy=${name}&frame=9999`);
    await page.waitForSelector(".picture text");
    assert.match(await page.$eval(".narration", (it) => it.textContent), /28 (takes|needs only) 4/);
  }
});

onPage("librsvg draws a saved picture as Chromium does", "10", "frame=38", async (page) => {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(".save")]);
  const saved = readFileSync(await download.path());
  const pictures = [["svg+xml", saved], ["png", execFileSync("rsvg-convert", { input: saved })]];
  const [ours, theirs] = await Promise.all(pictures.map(([type, bytes]) => page.evaluate(async (source) => {
    const image = Object.assign(new Image(), { src: source });
    await image.decode();
    const canvas = new OffscreenCanvas(64, 36).getContext("2d");
    canvas.drawImage(await createImageBitmap(image), 0, 0, 64, 36);
    return [...canvas.getImageData(0, 0, 64, 36).data];
  }, `data:image/${type};base64,${bytes.toString("base64")}`)));
  const unlike = (other) => ours.filter((shade, at) => Math.abs(shade - other[at]) > 40).length;
  assert.ok(unlike(theirs) < unlike(ours.map(() => 255)) / 2, `${unlike(theirs)} shades differ`);
});
