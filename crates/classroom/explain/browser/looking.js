// Steps through every frame of every view, and checks what the reader sees on each.
import assert from "node:assert/strict";
import { SCREENS, onPage, openTab } from "./support.js";

/** Runs in the page. Returns what is wrong with each frame of the open tab, and how many there are. */
function faultsOfEachFrame(name) {
  const data = JSON.parse(document.getElementById("lesson").textContent);
  const { frames } = data.chapters.find((chapter) => chapter.name === name);
  const messages = data.messages[document.documentElement.lang];
  const hasCode = data.divisors && data.listings.some(({ strategy }) => strategy === name);
  const picture = document.querySelector(".picture");
  const narration = document.querySelector(".narration");
  const within = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
  /** Whether the line passes through the middle of the text, where its ink is. */
  const cuts = (shaft, text) => {
    if (shaft.parentElement.parentElement !== text.parentElement) return false;
    const { x, y, width, height } = text.getBBox();
    const near = shaft.getBBox();
    if (near.x > x + width || near.x + near.width < x || near.y > y + height || near.y + near.height < y) return false;
    const across = Array.from({ length: Math.floor(width) - 2 }, (_, step) => x + 1.5 + step);
    return across.some((at) => [0.35, 0.5, 0.65].some((share) => shaft.isPointInStroke(new DOMPoint(at, y + share * height))));
  };

  const faults = frames.flatMap(({ act, say, values }, index) => {
    const found = [];
    const room = document.querySelector("main").getBoundingClientRect();
    const box = picture.getBoundingClientRect();
    if (!within(box, room) || !within(narration.getBoundingClientRect(), room)) found.push("the stage is off the screen");
    if (document.documentElement.scrollWidth > innerWidth) found.push("the page scrolls sideways");
    if (/undefined|NaN|null|[{}]/.test([...document.querySelectorAll(".stage > :not(.line)")].map((part) => part.innerHTML).join())) found.push("a value is missing");
    if (hasCode && document.querySelector(".code").querySelectorAll("[aria-current]").length !== 1) found.push("no line is lit");

    const scale = picture.querySelector("svg").getScreenCTM().a;
    const texts = [...picture.querySelectorAll("text")].filter((text) => text.textContent);
    if (texts.some((text) => text.getAttribute("font-size") * scale < 12)) found.push("text is under 12 px");
    const boxes = texts.map((text) => ({ ...text.getBoundingClientRect().toJSON(), text: text.textContent }));
    const cutOff = boxes.find((one) => !within(one, box));
    if (cutOff) found.push(`${cutOff.text} is cut off`);
    const collided = boxes.find((one, at) => boxes.some((other, place) => place < at && overlap(one, other)));
    if (collided) found.push(`${collided.text} collides with another text`);
    const large = texts.filter((text) => text.closest(".close-up"));

    const shafts = [...picture.querySelectorAll(".shaft")];
    if (texts.some((text) => text.matches(".label") && shafts.some((shaft) => cuts(shaft, text)))) found.push("a line cuts a label");

    const sums = large.filter((text) => text.matches(".sum")).map((text) => text.textContent);
    const totalsOf = (mark) => sums.filter((sum) => sum.startsWith(mark)).flatMap((sum) => sum.split(" = ").slice(1));
    if (act !== "reach" && totalsOf("✗").some((total) => totalsOf("✓").includes(total))) found.push("a tie is marked as a loss");
    const coming = frames[index + 1];
    if (coming?.act === "expand") {
      const front = picture.querySelectorAll(".strips .caption")[Number(coming.values.back)]?.nextElementSibling.querySelector(".value");
      if (front && !front.closest(".gap") && front.textContent !== String(coming.values.n)) found.push("the queue is out of order");
    }
    const legend = picture.querySelector(".legend");
    for (const look of legend.children.length ? ["current", "read", "waiting", "hit", "repeat", "spent", "wrong", "on-path", "unknown", "to-come", "meeting", "folded"] : []) {
      const isDrawn = picture.querySelector(`:is(.overview, .close-up, .strips) :is(.node, .cell, .squares).${look}`);
      if (isDrawn && !legend.querySelector(`.${look}`)) found.push(`the legend lacks ${look}`);
    }

    const names = [...messages[say].matchAll(/\{(n|next|by|better|start|goal|via|rather|onward|path)\b/g)].map((match) => match[1]);
    const onPath = () => [...narration.textContent.matchAll(/(\d+) →|→ (\d+)(?!\d| →)/g)].map((match) => match[1] ?? match[2]);
    for (const value of names.flatMap((key) => (key === "path" ? onPath() : String(values[key])))) {
      if (!large.some((text) => text.textContent === value)) found.push(`${value} is not drawn`);
    }
    document.getElementById("forward").click();
    return found.map((fault) => `${name}, frame ${index + 1}: ${fault}`);
  });
  return { faults: faults.slice(0, 3), count: frames.length };
}

export function lookAtEveryFrame(args, screen) {
  onPage(`what the narration names can be read: ${args}, ${screen}`, args, "", async (page) => {
    const faults = [];
    let count = 0;
    for (const name of await page.locator("[data-view]:not([data-view=play], [hidden])").evaluateAll((tabs) => tabs.map((tab) => tab.dataset.view))) {
      await openTab(page, name);
      const walked = await page.evaluate(faultsOfEachFrame, name);
      faults.push(...walked.faults);
      count += walked.count;
    }
    assert.deepEqual(faults, []);
    assert.ok(count > 20);
  }, { viewport: SCREENS[screen] });
}
