// Each program is copied from the page under typed rules, and run with its language's plain command.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { STRATEGIES, folder, makeone, onPage } from "./support.js";

const COMMANDS = {
  Rust: ["rustc main.rs", "./main"],
  Python: ["true", "python3 main.py"],
  "C++": ["c++ main.cpp", "./a.out"],
  Java: ["javac -encoding UTF-8 Main.java", "java Main"],
  Kotlin: ["kotlinc Main.kt", "kotlin MainKt"],
  JavaScript: ["true", "node main.js"],
};
const STARTS = [0, 1, 6, 37];

/** Any optimal path will do, so the moves are checked and not compared. */
function check(printed, start, strategy) {
  const [steps, ...path] = printed.trim().split(/\s+/).map(Number);
  assert.equal(steps, Number(makeone(`solve ${start} --goal 0 --divisors 2,5 --format count --strategy ${strategy}`)));
  assert.deepEqual([path[0], path.at(-1), path.length], [start, 0, steps + 1]);
  assert.ok(path.slice(1).every((next, at) => [next + 1, 2 * next, 5 * next].includes(path[at])), printed);
}

for (const strategy of STRATEGIES) {
  onPage(`the listings of ${strategy} run`, "10", `strategy=${strategy}&goal=0&moves=-1,/2,/5&lang=ko`, async (page, text) => {
    const languages = await page.locator(".listing option").allInnerTexts();
    assert.deepEqual(languages.slice(0, 3), ["Rust", "Python", "C++"]);
    for (const language of languages) {
      await page.selectOption(".listing", language);
      const source = await page.locator(".code").textContent();
      for (const variable of await page.locator(".variables dt").allInnerTexts()) assert.match(source, new RegExp(`\\b${variable}\\b`));
      for (const [comment] of source.matchAll(/^ *(\/\/|#) .*/gm)) assert.match(comment, /\p{Script=Hangul}/u);

      const cwd = mkdtempSync(join(folder, "listing-"));
      writeFileSync(join(cwd, await text(".file")), source);
      const [build, run] = COMMANDS[language];
      execSync(build, { cwd, stdio: "pipe" });
      for (const start of STARTS) check(execSync(run, { cwd, input: `${start}\n`, encoding: "utf8" }), start, strategy);
    }
  });
}
