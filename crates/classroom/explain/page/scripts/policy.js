// The field in which the reader writes a policy for greedy.
import { fieldsOf } from "./data.js";
import { find } from "./dom.js";
import { say } from "./messages.js";
import { state } from "./state.js";

export const policyForm = find("#policy-form", HTMLFormElement);

/** An example in the puzzle's own moves: the last first, unless the first leads to a multiple of 3. */
function examplePolicy() {
  const moves = fieldsOf(state.lesson).moves.split(", ").map((move) => move.replace(/:.*/, ""));
  const [last, ...others] = moves.toReversed();
  return others.length > 1 ? [last, `${moves[0]} if n % 3 = 1`, ...others].join("; ") : [last, ...others].join("; ");
}

export function renderPolicy() {
  policyForm.hidden = state.strategy !== "greedy";
  find("#policy", HTMLInputElement).placeholder = say("field.policy.example", { policy: examplePolicy() });
}
