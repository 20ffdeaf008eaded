function solution(x, y, n) {
  const moves = new Array(y + 1).fill(Infinity);
  moves[x] = 0;
  for (let at = x; at <= y; at++) {
    for (const next of [at + n, at * 2, at * 3]) {
      if (next <= y) moves[next] = Math.min(moves[next], moves[at] + 1);
    }
  }
  return moves[y] === Infinity ? -1 : moves[y];
}

solution(10, 40, 5);
