// @divisors
const DIVISORS = [2, 3];
// @goal
const GOAL = 1;

// @problem
const start = Number(require("fs").readFileSync(0, "utf8"));
// @setup
const steps = new Int32Array(start + 1);
const previous = new Int32Array(start + 1);

// @enter
for (let n = GOAL + 1; n <= start; n++) {
  // @subtract
  let [best, next] = [steps[n - 1] + 1, n - 1];
  for (const d of DIVISORS) {
    // @divide
    if (n % d === 0 && steps[n / d] + 1 < best) {
      // @better
      [best, next] = [steps[n / d] + 1, n / d];
    }
  }
  // @store
  [steps[n], previous[n]] = [best, next];
}

// @path
const path = [start];
for (let n = start; n !== GOAL; n = previous[n]) {
  // @follow
  path.push(previous[n]);
}
// @done
console.log(`${steps[start]}\n${path.join(" ")}`);
