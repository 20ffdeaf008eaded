// Every frame of every view, on small and large screens, alone and in a comparison.
import assert from "node:assert/strict";
import { lookAtEveryFrame } from "./looking.js";
import { SCREENS, STRATEGIES, onPage } from "./support.js";

const PUZZLES = [
  ["10", ["phone", "sideways", "projector"]],
  ["30 --strategy tabulation,memoized,deepening,bidirectional", ["laptop"]],
  ["100", ["phone", "projector"]],
  ["10 --lang ko", ["phone"]],
  ["10 --lang ja", ["phone"]],
  ["37 --divisors 2,3,4,5,6,7 --goal 0", ["phone"]],
  ["10^18 --strategy greedy", ["phone"]],
  ["18 --moves /3:5,/2:3,-4", ["phone"]],
  ["5 --moves -1,+1,*2:0 --goal 17", ["phone"]],
  ["4 --moves *2,*10+1 --goal 42", ["phone"]],
];
for (const [args, screens] of PUZZLES) {
  for (const screen of screens) lookAtEveryFrame(args, screen);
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

onPage("a long run of one step does not read as one move", "1000 --moves -1 --goal 0 --strategy lattice", "", async (page) => {
  await page.keyboard.press("End");
  assert.match(await page.textContent(".narration"), /1000 → … → 0/);
});
