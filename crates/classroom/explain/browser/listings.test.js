// Each program is copied from the page under typed rules, and run with its language's plain command.
import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LISTED, folder, lessonOf, makeone, onPage } from "./support.js";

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

for (const strategy of LISTED) {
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

const TRACES = { Rust: (n) => `eprintln!("{}", ${n});`, Python: (n) => `print(${n}, file=__import__("sys").stderr)`, "C++": (n) => `cerr << ${n} << "\\n";` };

/** Builds the listing that the page shows, with each move that it weighs written to standard error. */
async function buildTraced(page, { language, file, keys }, traced) {
  await page.selectOption(".listing", language);
  const lines = (await page.locator(".code").textContent()).split("\n");
  if (traced) lines.splice(keys.weigh, 0, ...traced.map((name) => lines[keys.weigh].match(/^ */)[0] + TRACES[language](name)));
  const cwd = mkdtempSync(join(folder, "listing-"));
  writeFileSync(join(cwd, file), lines.join("\n"));
  const [build, run] = COMMANDS[language];
  execSync(build, { cwd, stdio: "pipe" });
  return (start) => spawnSync(run, { cwd, shell: true, input: `${start}\n`, encoding: "utf8" });
}

for (const [strategy, rules] of [...LISTED.map((name) => [name, "2,3"]), ["lattice", "2,3,5"], ["lattice", "3"]]) {
  const starts = strategy === "naive" ? [10, 22] : [10, 26, 100, 164];
  onPage(`the listings of ${strategy} make the run that is shown, by ${rules}`, `10 --divisors ${rules}`, `strategy=${strategy}`, async (page) => {
    const lessons = starts.map((start) => lessonOf(`${start} --divisors ${rules} --strategy ${strategy}`));
    const traced = { greedy: undefined, lattice: ["n", "candidate"] };
    const names = strategy in traced ? traced[strategy] : ["n", "next"];
    for (const listing of lessons[0].listings.filter(({ language }) => language in TRACES)) {
      const run = await buildTraced(page, listing, names);
      for (const { start, chapters: [{ frames }] } of lessons) {
        const { stdout, stderr } = run(start);
        const path = [start, ...frames.at(-1).values.path.map(({ next }) => next)];
        assert.equal(stdout.trim().split("\n")[1], path.join(" "), `${listing.language} at ${start}`);
        const shown = frames.filter(({ act }) => act === "weigh" || act === "reach").map(({ values }) => names.map((name) => values[name]).join(" "));
        // The lattice's goal has no jumps to show.
        const weighed = (stderr.match(/\d+\n\d+/g) ?? []).map((pair) => pair.replace("\n", " ")).filter((pair) => !pair.startsWith("1 "));
        assert.deepEqual(weighed, shown, `${listing.language} at ${start}`);
      }
    }
  });
}

onPage("the memo's listings answer at 70,000 and at a million", "10", "strategy=memoized", async (page) => {
  for (const listing of lessonOf("10 --strategy memoized").listings) {
    const run = await buildTraced(page, listing);
    for (const start of [70_000, 1_000_000]) assert.equal(parseInt(run(start).stdout), Number(makeone(`solve ${start} --format count`)), listing.language);
  }
});
