// @divisors
const DIVISORS = [2, 3];
// @goal
const GOAL = 1;

/** @param {number} n */
function moves(n) {
  return [n - 1, ...DIVISORS.filter((d) => n % d === 0).map((d) => n / d)];
}

// @problem
const start = Number(require("fs").readFileSync(0, "utf8"));
// @setup @base
const steps = new Int32Array(start + 1);
const previous = new Int32Array(start + 1);

// @enter
for (let n = GOAL + 1; n <= start; n++) {
  let best = Infinity;
  for (const next of moves(n)) {
    const candidate = steps[next] + 1;
    // @weigh
    if (candidate < best) {
      // @better
      best = candidate;
      previous[n] = next;
    }
  }
  // @store
  steps[n] = best;
}

// @path
let n = start;
const path = [start];
while (n !== GOAL) {
  const next = previous[n];
  path.push(next);
  // @follow
  n = next;
}
// @done
console.log(`${steps[start]}\n${path.join(" ")}`);
