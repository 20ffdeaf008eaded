// Calls a submission's function on each question of standard input, and prints what it returns.
// The judge fills in the names that begin with THE_.

import fs from "node:fs";
import { createRequire, syncBuiltinESMExports } from "node:module";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
import { compileFunction } from "node:vm";

const CLASS = "THE_CLASS"; // Empty for a free function.
const FUNCTION = "THE_FUNCTION";
const ARITY = Number("THE_ARITY");

const require = createRequire(import.meta.url);
const path = fileURLToPath(new URL("submission.js", import.meta.url));

/**
 * Runs the file, and gives the value of one of its names, exported or not.
 * @param {string} name
 * @returns {Promise<any>}
 */
async function load(name) {
  const text = fs.readFileSync(path, "utf8").replace(/^\uFEFF?(#!.*)?/, "");
  if (require("./package.json").type === "module") {
    const exporting = `${text}\nexport { ${name} as wanted };\n//# sourceURL=submission.js`;
    return (await import(`data:text/javascript,${encodeURIComponent(exporting)}`)).wanted;
  }
  const parameters = ["require", "module", "exports"];
  const run = compileFunction(`${text}\n;return ${name};`, parameters, { filename: path });
  const module = { exports: {} };
  return run(require, module, module.exports);
}

/**
 * Leaves the first to be read again, by any lines that are left over from a whole program.
 * @returns {(number[] | bigint[])[]}
 */
function readCalls() {
  const lines = fs.readFileSync(0, "utf8").trim().split("\n");
  const words = lines.flatMap((line) => line.split(" "));
  const calls = [];
  while (words.length > 0) calls.push(words.splice(0, ARITY));

  const input = `${lines.slice(0, lines.length / calls.length).join("\n")}\n`;
  const readFile = fs.readFileSync;
  /** @type {(file: string | number, options: any) => string | Buffer} */
  const readAgain = (file, options) => {
    const isInput = file === 0 || String(file).endsWith("/dev/stdin");
    return isInput ? input : readFile(file, options);
  };
  Object.assign(fs, { readFileSync: readAgain });
  syncBuiltinESMExports();

  return calls.map((call) => {
    const numbers = call.map(Number);
    return numbers.every(Number.isSafeInteger) ? numbers : call.map(BigInt);
  });
}

const calls = readCalls();
process.stdout.write = () => true;

try {
  const loaded = await load(CLASS || FUNCTION);
  for (const numbers of calls) {
    // Each call has an object of its own, as on the sites.
    const owner = CLASS && !(FUNCTION in loaded) ? new loaded() : loaded;
    const answer = CLASS ? owner[FUNCTION](...numbers) : loaded(...numbers);
    if (answer === undefined) {
      console.error(`${FUNCTION} returned nothing. What it prints does not count.`);
    }
    const isNumber = typeof answer === "number" || typeof answer === "bigint";
    fs.writeSync(1, `${isNumber ? answer : inspect(answer)}\n`);
  }
  // Whatever the file left waiting, such as a reader of lines, must not run.
  process.exit(0);
} catch (error) {
  const lines = inspect(error).split("\n");
  console.error(lines.filter((line) => !/driver\.mjs|node:internal/.test(line)).join("\n"));
  process.exit(1);
}
