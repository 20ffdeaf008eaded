// Right, and a million calls deep.
const start = Number(require("fs").readFileSync("/dev/stdin", "utf8"));
const cache = new Int32Array(start + 1);

function fewest(n) {
  if (n === 1 || cache[n]) return cache[n];
  let best = fewest(n - 1);
  if (n % 2 === 0) best = Math.min(best, fewest(n / 2));
  if (n % 3 === 0) best = Math.min(best, fewest(n / 3));
  return (cache[n] = best + 1);
}

console.log(fewest(start));
