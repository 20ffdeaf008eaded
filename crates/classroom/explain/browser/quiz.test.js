// Every question of every view, and what can be seen before and while it is asked.
import assert from "node:assert/strict";
import { STRATEGIES, onPage, openTab } from "./support.js";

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
