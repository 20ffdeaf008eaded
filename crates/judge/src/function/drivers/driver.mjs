// Calls a submission's function on the numbers of standard input, and prints what it returns.
// The judge fills in the names that begin with THE_.

import fs from "node:fs";
import { createRequire, syncBuiltinESMExports } from "node:module";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
import { compileFunction } from "node:vm";

const CLASS = "THE_CLASS"; // Empty for a free function.
const FUNCTION = "THE_FUNCTION";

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
 * Leaves the input to be read again, by any lines that are left over from a whole program.
 * @returns {number[] | bigint[]}
 */
function readNumbers() {
  const input = fs.readFileSync(0);
  const readFile = fs.readFileSync;
  /** @type {(file: string | number, options: any) => string | Buffer} */
  const readAgain = (file, options) => {
    const isInput = file === 0 || String(file).endsWith("/dev/stdin");
    return isInput ? input.toString() : readFile(file, options);
  };
  Object.assign(fs, { readFileSync: readAgain });
  syncBuiltinESMExports();

  const words = input.toString().trim().split(/\s+/);
  return words.map(Number).every(Number.isSafeInteger) ? words.map(Number) : words.map(BigInt);
}

const numbers = readNumbers();
process.stdout.write = () => true;

try {
  const loaded = await load(CLASS || FUNCTION);
  const owner = CLASS && !(FUNCTION in loaded) ? new loaded() : loaded;
  const answer = CLASS ? owner[FUNCTION](...numbers) : loaded(...numbers);
  if (answer === undefined) {
    console.error(`${FUNCTION} returned nothing. What it prints does not count.`);
  }
  const isNumber = typeof answer === "number" || typeof answer === "bigint";
  fs.writeSync(1, `${isNumber ? answer : inspect(answer)}\n`);
  // Whatever the file left waiting, such as a reader of lines, must not run.
  process.exit(0);
} catch (error) {
  const lines = inspect(error).split("\n");
  console.error(lines.filter((line) => !/driver\.mjs|node:internal/.test(line)).join("\n"));
  process.exit(1);
}
