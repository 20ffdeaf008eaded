//! Classes, moves and claims as they are written on a blackboard.

use makeone_core::{Cost, PricedMove};

use crate::proof::{Class, Pair};

/// `2k+3 → 2k+2 → k+1 costs 2`.
pub(super) fn followed(mut class: Class, moves: &[PricedMove], letter: char) -> String {
    let mut passed = vec![spelled(&class, letter)];
    for via in moves {
        class = class.after(via.action);
        passed.push(spelled(&class, letter));
    }
    if passed.len() > 6 {
        passed.splice(3..passed.len() - 2, ["…".to_owned()]);
    }
    let cost: Cost = moves.iter().map(|via| Cost::from(via.cost)).sum();
    format!("{} costs {cost}", passed.join(" → "))
}

/// `g(2k+2) ≤ g(2k+1) + 1`.
pub(super) fn inequality(pair: &Pair, bound: i128, letter: char) -> String {
    let sides = format!("g({}) ≤ g({})", spelled(&pair.left, letter), spelled(&pair.right, letter));
    match bound {
        0 => sides,
        1.. => format!("{sides} + {bound}"),
        _ => format!("{sides} − {}", -bound),
    }
}

/// `2k+1`, `k` or `7`.
pub(super) fn spelled(Class { gap, first }: &Class, letter: char) -> String {
    let multiple = if gap.is_one() { letter.to_string() } else { format!("{gap}{letter}") };
    match (gap.is_zero(), first.is_zero()) {
        (true, _) => first.to_string(),
        (false, true) => multiple,
        (false, false) => format!("{multiple}+{first}"),
    }
}
