// Steps through every frame of every view, and checks what the reader sees on each.
import assert from "node:assert/strict";
import { LAPTOP, PHONE, PRESETS, STRATEGIES, onPage, openTab } from "./support.js";

const SCREENS = { phone: PHONE, sideways: { width: 740, height: 360 }, laptop: LAPTOP, projector: { width: 1920, height: 1080 } };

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
    for (const look of legend.children.length ? ["current", "read", "waiting", "hit", "repeat", "spent", "wrong", "on-path"] : []) {
      if (picture.querySelector(`.overview :is(.node, .cell).${look}`) && !legend.querySelector(`.${look}`)) found.push(`the legend lacks ${look}`);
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

const PUZZLES = [
  ["10", ["phone", "sideways", "laptop", "projector"]],
  ["30 --strategy tabulation,memoized,deepening,bidirectional", ["laptop"]],
  ["100", ["phone", "projector"]],
  ["10 --lang ko", ["phone"]],
  ["10 --lang ja", ["phone"]],
  ["37 --divisors 2,3,4,5,6,7 --goal 0", ["phone"]],
  ["10^18 --strategy greedy", ["phone"]],
  ["18 --moves /3:5,/2:3,-4", ["phone"]],
  ["5 --moves -1,+1,*2:0 --goal 17", ["phone"]],
  ["4 --moves *2,*10+1 --goal 42", ["phone"]],
  ...Object.values(PRESETS).filter((args) => args !== "10").map((args) => [args, ["laptop"]]),
];
for (const [args, screens] of PUZZLES) {
  for (const screen of screens) {
    onPage(`what the narration names can be read: ${args}, ${screen}`, args, "", async (page) => {
      const faults = [];
      let count = 0;
      for (const name of await page.locator("[data-view]:not([data-view=play])").evaluateAll((tabs) => tabs.map((tab) => tab.dataset.view))) {
        await openTab(page, name);
        const walked = await page.evaluate(faultsOfEachFrame, name);
        faults.push(...walked.faults);
        count += walked.count;
      }
      assert.deepEqual(faults, []);
      assert.ok(count > 50);
    }, { viewport: SCREENS[screen] });
  }
}

/** Runs in the page. Returns the steps at which a pane's close-up is missing or out of sight. */
function faultsOfEachStep() {
  const within = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  const boxOf = (element) => element.getBoundingClientRect();
  const isSeen = (stage) => {
    const closeUp = stage.querySelector(".close-up");
    const picture = stage.querySelector(".picture");
    const named = stage.querySelector(".narration").textContent.match(/^From (\d+), .* leads to (\d+)/)?.slice(1) ?? [];
    const drawn = [...closeUp.querySelectorAll(".value")].map((text) => text.textContent);
    const nested = [closeUp, picture, stage, document.querySelector("main")].map(boxOf);
    return drawn.length > 0 && named.every((value) => drawn.includes(value)) && nested.slice(1).every((outer, at) => within(nested[at], outer));
  };
  const steps = Array.from({ length: Number(document.getElementById("timeline").max) }, (_, step) => step + 1);
  return steps.filter(() => {
    const isFine = [...document.querySelectorAll(".stage")].filter(isSeen).length === 2;
    document.getElementById("forward").click();
    return !isFine;
  });
}

for (const screen of ["phone", "sideways"]) {
  onPage(`both sides of a comparison can be read: ${screen}`, "12", "strategy=bfs&beside=tabulation", async (page) => {
    assert.deepEqual(await page.evaluate(faultsOfEachStep), []);
  }, { viewport: SCREENS[screen] });
}

/** Runs in the page. Steps to the last frame and back, and returns what each way showed. */
function thereAndBack() {
  const look = () => [document.querySelector(".narration").textContent, document.querySelector(".stage").innerHTML];
  const step = (id) => (document.getElementById(id).click(), look());
  const length = document.getElementById("timeline").max - 1;
  const forward = [look(), ...Array.from({ length }, () => step("forward"))];
  const back = [look(), ...Array.from({ length }, () => step("back"))].reverse();
  return { narrations: forward.map(([text]) => text), differs: forward.findIndex(([, stage], at) => stage !== back[at][1]) };
}

for (const [args, ending] of [
  ["1", { en: "1 is the goal already", ko: "1 자체가 목표", ja: "1 はすでにゴール" }],
  ["10", { en: "10 → 9 → 3 → 1", ko: "10 → 9 → 3 → 1", ja: "10 → 9 → 3 → 1" }],
  ["37 --divisors 2,3,5,7 --goal 0", { en: "37 → 36 → 35 → 7 → 1 → 0" }],
]) {
  onPage(`every strategy runs to its end and back for ${args}`, args, "", async (page) => {
    for (const [language, words] of Object.entries(ending)) {
      await page.selectOption("#language", language);
      for (const strategy of STRATEGIES.filter((name) => name !== "naive" || !args.startsWith("37"))) {
        await page.click(`[data-view=${strategy}]`);
        await page.selectOption("#beside", "");
        const { narrations, differs } = await page.evaluate(thereAndBack);
        assert.equal(differs, -1, strategy);
        const script = { en: /[a-z]/, ko: /\p{Script=Hangul}/u, ja: /\p{Script=Hiragana}/u }[language];
        assert.ok(narrations.every((narration) => script.test(narration)));
        assert.ok(narrations.at(strategy === "greedy" && args !== "1" ? -2 : -1).includes(words), narrations.at(-1));
      }
    }
  });
}

/** Runs in the page. Answers every question of the open tab, and returns what gave any away. */
function leaksOfEachQuestion(name) {
  const data = JSON.parse(document.getElementById("lesson").textContent);
  const questions = data.chapters.find((chapter) => chapter.name === name).frames.flatMap((frame) => frame.ask ?? []);
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility()).map((element) => element.textContent);
  const leaks = questions.flatMap((question) => {
    const found = [];
    for (let step = 0; document.getElementById("quiz").hidden && step < 1000; step++) {
      if (document.querySelectorAll(".picture svg").length > 1 || shown(".narration").length > 1) found.push("another pane runs ahead");
      if (document.querySelector(".picture .to-come")) found.push("an outline tells");
      document.getElementById("forward").click();
    }
    if (document.activeElement.id !== "guess" || document.activeElement.value) found.push("the box is not ready");
    if (shown(".narration, .feedback, .variables dd, .sum").some((text) => /^\d|[=✓✗]|\.$/.test(text))) found.push("text tells");
    if (document.querySelectorAll(".picture svg").length !== 1) found.push("another picture tells");

    // The value asked about must nowhere stand with its cost, and the one moved to must not stand at all.
    const asked = String(question.say === "ask.arrival" ? question.next : question.n);
    const drawn = [...document.querySelectorAll(".picture :is(.node, .cell)")].map((node) => [".value", ".cost, .note"].map((part) => node.querySelector(part)?.textContent));
    const read = [...document.querySelectorAll(".reader tr")].map((row) => [...row.children].map((cell) => cell.textContent));
    const tells = ([value, cost]) => (question.say === "ask.next" ? value : value === asked && cost) === String(question.answer);
    if ("moves" in question ? shown(".close-up .value").slice(0, -1).some((text) => text !== "?") : [...drawn, ...read].some(tells)) found.push("the picture tells");
    if (!shown(".close-up .value").includes(String(question.n))) found.push("the value in hand is not drawn");

    document.getElementById("guess").value = question.answer;
    document.getElementById("quiz").requestSubmit();
    if (!shown(".feedback")[0].startsWith("✓")) found.push("the answer is refused");
    return found.map((leak) => `${name}, ${question.say} ${question.n}: ${leak}`);
  });
  return { leaks: leaks.slice(0, 3), count: questions.length };
}

for (const [args, beside] of [["10", "memoized"], ["100", ""]]) {
  onPage(`no question shows its answer: ${args}`, args, "", async (page) => {
    for (const name of STRATEGIES.filter((name) => name !== "naive" || args === "10")) {
      await openTab(page, name, `beside=${beside}&quiz=on`);
      const { leaks, count } = await page.evaluate(leaksOfEachQuestion, name);
      assert.deepEqual(leaks, []);
      assert.ok(count >= (name === "bidirectional" ? 2 : 3), name);
    }
  });
}
