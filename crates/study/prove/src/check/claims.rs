//! Confirms a proof.
//!
//! Why it is enough that each claim follows from the others: suppose that one is false for some k.
//! Then one of those that it rests on is false too, and so on without end. But no such chain is
//! endless. It can follow the policy only so often, since the policy ends. And between two moves it
//! can only shift and split, which leads to ever larger numbers, of which the proof has only so many.

use dashu_int::UBig;
use makeone_core::{Action, Cost, INFINITE, PricedMove};

use super::ending::policy_ends;
use super::flaw::{Flaw, require};
use super::reading::{after, choice, is_legal, single};
use crate::proof::{Claim, Class, Pair, Proof, Reason};

/// It follows at most `most_moves` of the policy's moves to see that it ends.
pub(crate) fn proof(proof: &Proof, most_moves: usize) -> Result<(), Flaw> {
    for (n, &cost) in &proof.policy_costs {
        is_what_the_policy_pays(proof, n, cost)?;
    }
    for (pair, claim) in &proof.claims {
        follows(proof, pair, claim)?;
    }
    for &via in proof.puzzle.moves() {
        never_beats_the_policy(proof, via)?;
    }
    policy_ends(&proof.puzzle, &proof.policy, &proof.period, most_moves).map_err(|_| Flaw::NoEnd)
}

fn is_what_the_policy_pays(proof: &Proof, n: &UBig, cost: Cost) -> Result<(), Flaw> {
    let paid = match choice(&proof.puzzle, &proof.policy, &single(n)).flatten() {
        Some(via) => Cost::from(via.cost) + g(proof, &after(&single(n), via.action).first)?,
        None if *n == proof.puzzle.goal().into() => 0,
        None => INFINITE,
    };
    require(cost == paid.min(INFINITE), Flaw::BadCost)
}

fn follows(proof: &Proof, pair: &Pair, &Claim { bound, reason }: &Claim) -> Result<(), Flaw> {
    let (left, right) = (pair.left.clone(), pair.right.clone());
    // In a class of many values, to make no move is to be stuck. A single value might be the goal.
    let move_from = |class: &Class| {
        require(!class.gap.is_zero(), Flaw::BadReason)?;
        choice(&proof.puzzle, &proof.policy, class).ok_or(Flaw::BadReason)
    };
    // The same claim with `times·k + plus` in the place of k.
    let case = |times: u64, plus: u64| {
        let part = |it: &Class| Class { gap: &it.gap * times, first: &it.first + &it.gap * plus };
        is_claimed(proof, part(&pair.left), part(&pair.right), bound)
    };
    require(!right.gap.is_zero(), Flaw::BadReason)?;
    match reason {
        Reason::Same => require(left == right && bound >= 0, Flaw::BadReason),
        Reason::Shift(count) => {
            require(count >= 1, Flaw::BadReason)?;
            for k in 0..count {
                let member = |class: &Class| g(proof, &(&class.first + &class.gap * k));
                is_at_most(member(&left)?, member(&right)?, bound)?;
            }
            case(1, count)
        }
        Reason::Split(parts) => {
            require(parts >= 2, Flaw::BadReason)?;
            (0..parts).try_for_each(|remainder| case(parts, remainder))
        }
        Reason::FollowLeft => match move_from(&left)? {
            Some(via) => {
                is_claimed(proof, after(&left, via.action), right, bound - i128::from(via.cost))
            }
            // All the values on the left are stuck, so the first stands for them all.
            None => is_claimed(proof, single(&left.first), right, bound),
        },
        Reason::FollowRight => match move_from(&right)? {
            Some(via) => {
                is_claimed(proof, left, after(&right, via.action), bound + i128::from(via.cost))
            }
            None => Ok(()),
        },
    }
}

fn never_beats_the_policy(proof: &Proof, via: PricedMove) -> Result<(), Flaw> {
    let (puzzle, action, cost) = (&proof.puzzle, via.action, via.cost.into());
    // The values from which the move is made, if the lower of its two ends is in `class`.
    let sources = |Class { gap, first }| match action {
        Action::Subtract(size) => Class { gap, first: first + size },
        Action::Divide(divisor) => Class { gap: gap * divisor, first: first * divisor },
        _ => Class { gap, first },
    };
    // One claim covers the move between values from the goal up.
    let left = sources(Class { gap: UBig::ONE, first: puzzle.goal().into() });
    is_claimed(proof, left.clone(), after(&left, action), cost)?;

    // The rest lead to a value below the goal, or from one.
    for below in *puzzle.feasible_range().start()..puzzle.goal() {
        let below = single(&below.into());
        for from in [sources(below.clone()), below] {
            if is_legal(puzzle, action, &from) == Some(true) {
                let to = after(&from, action);
                is_at_most(least(proof, &from.first)?, least(proof, &to.first)?, cost)?;
            }
        }
    }
    Ok(())
}

/// Requires a claim that g(left) ≤ g(right) + `bound`, or a stronger one.
fn is_claimed(proof: &Proof, left: Class, right: Class, bound: i128) -> Result<(), Flaw> {
    let claim = proof.claims.get(&Pair { left, right });
    require(claim.is_some_and(|claim| claim.bound <= bound), Flaw::MissingClaim)
}

fn is_at_most(left: Cost, right: Cost, bound: i128) -> Result<(), Flaw> {
    let is_true = right >= INFINITE || (left < INFINITE && left as i128 - right as i128 <= bound);
    require(is_true, Flaw::FalseCase)
}

fn g(proof: &Proof, n: &UBig) -> Result<Cost, Flaw> {
    proof.policy_costs.get(n).copied().ok_or(Flaw::BadCost)
}

/// What the proof says is the least cost from `n`. Below the goal the policy need not be optimal.
fn least(proof: &Proof, n: &UBig) -> Result<Cost, Flaw> {
    let below = u64::try_from(n).ok().filter(|&n| n < proof.puzzle.goal());
    let Some(n) = below else { return g(proof, n) };
    let index = n - proof.puzzle.feasible_range().start();
    proof.costs_below_goal.get(index as usize).copied().ok_or(Flaw::BadCost)
}
