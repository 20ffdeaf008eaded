// The page's controls: the keys, the address, the quiz, the game and the tools.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PHONE, onPage, press } from "./support.js";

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
  await press(page, "Home", "PageDown", "PageDown", "PageDown", "PageDown");
  assert.ok(await page.isVisible("#guess"));
  await press(page, "q", "ArrowRight");
  assert.match(await text("#position"), /^5 /);
});

onPage("two strategies run side by side", "10", "beside=bfs&frame=999", async (page) => {
  assert.deepEqual(await page.locator(".pane h2").allInnerTexts(), ["Tabulation", "BFS"]);
  assert.deepEqual(await page.locator(".facts div:nth-child(3) dd").allInnerTexts(), ["9", "5"]);
});

onPage("each language's listing follows the frames", "10", "", async (page, text) => {
  await page.keyboard.press("6");
  for (const language of ["Rust", "Python", "C++", "Java", "Kotlin", "JavaScript"]) {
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
  for (const [guess, feedback, position] of [["7", /Not 7/, /^5 /], ["2³", /Not 2³/, /^5 /], ["１", /Right/, /^6 /]]) {
    await page.fill("#guess", guess);
    await page.keyboard.press("Enter");
    assert.match(await text("#feedback"), feedback);
    assert.match(await text("#position"), position);
  }
});

onPage("a digit answers the open question, wherever the focus is", "10", "frame=36&quiz=on", async (page, text) => {
  await press(page, "ArrowRight");
  assert.equal(await page.getByRole("textbox", { name: "What will cell 10 hold?" }).count(), 1);
  assert.equal(await page.getAttribute("#question", "aria-live"), "assertive");
  assert.equal(await page.getByRole("row", { name: "9 2", exact: true }).count(), 1);
  await press(page, "Escape", "3", "Enter");
  assert.match(await text("#feedback"), /Right: it is 3/);
});

onPage("Space plays from the timeline and a menu", "10", "frame=9", async (page, text) => {
  for (const control of ["#timeline", "#speed", "#language"]) {
    await page.focus(control);
    await press(page, " ");
    assert.equal(await page.getAttribute("#run", "aria-label"), "Pause (Space)", control);
    await press(page, " ", "ArrowRight", "ArrowLeft");
    assert.match(await text("#position"), /^9 /, control);
  }
});

onPage("the address follows playback", "100", "", async (page) => {
  await press(page, "+", "+", "+", " ");
  await page.waitForURL(/frame=[3-9]&/);
  assert.equal(await page.getAttribute("#run", "aria-label"), "Pause (Space)");
});

onPage("other tabs and a reload keep the place, theme, quiz and game", "10", "frame=20", async (page, text) => {
  for (const control of ["#theme", "#quizzing", "[data-view=tabulation]", "[data-view=play]"]) await page.click(control);
  await press(page, "2");
  await page.waitForURL(/played=1/);
  await page.reload();
  assert.equal(await text("#counter:not(:empty)"), "5");
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
  await page.click("[data-view=tabulation]");
  assert.match(await text("#position"), /^20 /);
  assert.ok(await page.isChecked("#quizzing"));
});

onPage("the key of ÷5 is 5, and Enter leaves the result", "25 --divisors 2,3,5", "strategy=play", async (page, text) => {
  await press(page, "5");
  await page.getByRole("button", { name: "÷5" }).focus();
  await press(page, "Enter", "Enter", "Enter");
  assert.match(await text("#game-status"), /^✓ 2 moves/);
});

onPage("a comparison keeps level, and says who won", "100", "strategy=bfs&beside=tabulation", async (page, text) => {
  const work = async () => (await page.locator(".facts div:not(.growth) dd").allInnerTexts()).map(Number);
  await page.locator("#timeline").fill("120");
  const [, moves, , otherMoves] = await work();
  assert.ok(moves > 20 && Math.abs(moves - otherMoves) <= 1);
  await press(page, "End");
  assert.match(await text("#verdict"), /^BFS tried 63 moves\. Tabulation tried 182 moves\. BFS wins/);
  await page.goto(page.url().replace(/#.*/, "#strategy=greedy&beside=bfs&start=10&frame=999"));
  await page.getByText("BFS wins, because the other missed").waitFor();
  await page.goto(page.url().replace(/#.*/, "#strategy=lattice&beside=bfs&start=10&moves=-1,%2B1,/2&frame=999"));
  await page.getByText(/^Lattice tried [1-9]/).waitFor();
});

onPage("the variables are those of the listing", "10", "frame=38", async (page) => {
  assert.deepEqual(await page.locator(".variables dd").allInnerTexts(), ["10", "5", "4", "3"]);
  await press(page, "ArrowRight");
  assert.deepEqual(await page.locator(".variables dd").allInnerTexts(), ["10", "–", "–", "3"]);
});

onPage("the picture fills the window, and is saved as SVG", "10", "frame=38", async (page) => {
  const before = await page.locator(".picture").boundingBox();
  await page.click(".fill");
  const after = await page.locator(".picture").boundingBox();
  assert.ok(after.width > 1200 && after.height > before.height);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(".save")]);
  assert.equal(download.suggestedFilename(), "makeone-10-tabulation-38.svg");
  assert.match(readFileSync(await download.path(), "utf8"), /^<svg xmlns=.*fill="rgb\(.*1 \+ 2 = 3/);
});

for (const viewport of [PHONE, { width: 740, height: 360 }]) {
  onPage(`at ${viewport.width}×${viewport.height}, the picture is the largest part`, "100", "frame=200", async (page) => {
    const { width, height } = await page.locator(".picture").boundingBox();
    assert.ok(width * height > 0.45 * viewport.width * viewport.height, `${width}×${height}`);
  }, { viewport });
}

onPage("Space presses a strategy's button", "10", "", async (page) => {
  await page.focus("[data-view=bfs]");
  await press(page, " ");
  await page.waitForURL(/strategy=bfs/);
  assert.equal(await page.getAttribute("#run", "aria-label"), "Play (Space)");
});

onPage("the code box keeps End and Page Down, and a menu does not", "10", "frame=2", async (page, text) => {
  await page.focus(".code");
  await press(page, "PageDown", "End");
  await page.waitForFunction(() => [document.querySelector(".code")].every((box) => box.scrollTop + box.clientHeight >= box.scrollHeight - 1));
  assert.match(await text("#position"), /^2 /);
  await page.focus("#speed");
  await press(page, "End");
  assert.equal(await page.inputValue("#speed"), "1");
});

const focused = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.tagName);

onPage("the focus never drops to the body", "10", "frame=5&quiz=on", async (page) => {
  for (const leave of [() => press(page, "Escape"), () => press(page, "q", "q"), () => press(page, "ArrowLeft"), () => page.click("#reveal")]) {
    await press(page, "ArrowRight");
    assert.equal(await focused(page), "guess");
    await leave();
    assert.notEqual(await focused(page), "BODY");
  }
  await page.click("#edit");
  await page.focus("#preset");
  await page.selectOption("#preset", "five");
  await page.waitForURL(/start=26/);
  assert.equal(await focused(page), "edit");
}, { viewport: PHONE });

onPage("the timeline's value is the step that is shown", "10", "frame=7", async (page, text) => {
  assert.equal(await page.$eval("#timeline", ({ value, max }) => `${value} / ${max}`), await text("#position"));
});

onPage("letter keys work on a Korean layout", "10", "", async (page) => {
  for (const [key, isOn] of [["ㅂ", true], ["Process", false]]) {
    await page.dispatchEvent("main", "keydown", { key, code: "KeyQ" });
    assert.equal(await page.isChecked("#quizzing"), isOn);
  }
  // Where another Latin letter lies in that place, the letter counts.
  await page.dispatchEvent("main", "keydown", { key: "a", code: "KeyQ" });
  assert.equal(await page.isChecked("#quizzing"), false);
});

onPage("a link says whether the quiz is on", "10", "", async (page) => {
  for (const [frame, [part, isOn]] of [["quiz=on", true], ["quiz=off", false], ["quiz", true], ["quiz=0", false]].entries()) {
    await page.evaluate((fragment) => (location.hash = fragment), `frame=${frame + 2}&${part}`);
    await page.getByText(`${frame + 2} / 44`).waitFor();
    assert.equal(await page.isChecked("#quizzing"), isOn, part);
  }
});

onPage("a link keeps a game with more than ten moves to choose from", "30 --moves -1,-2,-3,-4,-5,-6,-7,-8,-9,-10,-11,-12", "strategy=play", async (page, text) => {
  await page.getByRole("button", { name: "−12" }).click();
  await page.waitForURL(/played=b/);
  await page.reload();
  assert.equal(await text("#counter:not(:empty)"), "18");
});

for (const theme of ["light", "dark"]) {
  onPage(`a declining tab can be read in the ${theme}`, "5 --goal 17 --moves -1,+1", `strategy=bfs&theme=${theme}`, async (page) => {
    const [ink, paper, opacity] = await page.$eval(".tabs .absent", (tab) => [getComputedStyle(tab).color, getComputedStyle(document.body).backgroundColor, getComputedStyle(tab).opacity]);
    const linear = (part) => ((part / 255 + 0.055) / 1.055) ** 2.4;
    const light = (colour) => colour.match(/\d+/g).reduce((sum, part, at) => sum + [0.2126, 0.7152, 0.0722][at] * linear(part), 0.05);
    assert.equal(opacity, "1");
    assert.ok(Math.max(light(ink) / light(paper), light(paper) / light(ink)) >= 4.5);
  });
}

onPage("the header is one line of fields and one of tabs, and cuts nothing off", "1234567 --moves -1,+1,*2:0 --goal 17", "strategy=bfs", async (page) => {
  for (const language of ["en", "ko", "ja"]) {
    await page.selectOption("#language", language);
    for (const width of [900, 1000, 1200, 1280, 1920]) {
      await page.setViewportSize({ width, height: 720 });
      const faults = await page.evaluate(() => {
        const boxOf = (selector) => document.querySelector(selector).getBoundingClientRect();
        const isCut = (element) => element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 4;
        const found = [...document.querySelectorAll("header input[id], #tabs, header")].filter(isCut).map(({ id }) => `${id} is cut off`);
        if (boxOf("h1").width > 1 && isCut(document.querySelector("h1"))) found.push("the title is cut off");
        if (Math.abs(boxOf("#start").top - boxOf("#theme").top) > 4 || boxOf("#preset").right > boxOf("#language").left) found.push("the header wraps");
        const ruler = document.createElement("canvas").getContext("2d");
        ruler.font = getComputedStyle(document.getElementById("preset")).font;
        if ([...document.getElementById("preset").options].some(({ text }) => ruler.measureText(text).width + 20 > boxOf("#preset").width)) found.push("a preset is cut off");
        return found;
      });
      assert.deepEqual(faults, [], `${language} at ${width}`);
    }
  }
});
