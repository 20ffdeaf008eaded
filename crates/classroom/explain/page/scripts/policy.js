// The field in which the reader writes a policy for greedy.
import { FIXED_MOVE, hasFixedMoves } from "./data.js";
import { find } from "./dom.js";
import { say } from "./messages.js";
import { state } from "./state.js";

export const policyForm = find("#policy-form", HTMLFormElement);

/** An example in the puzzle's own moves: the scalings before the steps, the largest first, and none that leads up past the goal. */
function examplePolicy() {
  const goal = BigInt(state.lesson.goal);
  const moves = state.lesson.moves.map(({ spelled }) => {
    const [, sign = "", size = "0", plus = "0"] = spelled.match(FIXED_MOVE) ?? [];
    return { move: spelled.replace(/:.*/, ""), sign, size: BigInt(size), plus: BigInt(plus) };
  });
  moves.sort((a, b) => "*/+-".indexOf(a.sign) - "*/+-".indexOf(b.sign) || Number(b.size - a.size));
  const leadsUp = moves.some(({ sign }) => "*+".includes(sign));
  const clauses = moves.flatMap(({ move, sign, size, plus }) => {
    if ("/-".includes(sign)) return leadsUp ? `${move} if n > ${goal}` : move;
    const last = sign === "+" ? goal - size : (goal - plus) / size;
    return last < 0 || (sign === "*" && last === 0n) ? [] : `${move} if n < ${last + 1n}${sign === "*" && !plus ? " and n > 0" : ""}`;
  });
  // With divisors, it also shows a condition on a remainder.
  const { divisors } = state.lesson;
  if (divisors && divisors.length > 1) clauses.splice(1, 0, `-1 if n % ${divisors.at(-1)} = 1`);
  return clauses.join("; ");
}

export function renderPolicy() {
  const canBeWritten = hasFixedMoves(state.lesson);
  policyForm.hidden = state.strategy !== "greedy" || !(canBeWritten || state.lesson.policy);
  find("#policy", HTMLInputElement).placeholder = canBeWritten ? say("field.policy.example", { policy: examplePolicy() }) : "";
}
