//! The search for the claims.
//!
//! It begins with one claim for each move, which says that this move never improves on the policy.
//! Each claim is reduced to others, with the bounds that those then need. When only claims that are
//! already there are needed, the proof is complete.
//!
//! A claim stands for a class of starts N, and the class with the least member goes first. So if a
//! claim turns out false, that names the least N which a single move improves on. A cycle of claims
//! that needs a lower bound each time round gets there in the end, however far away it is.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use dashu_int::UBig;
use makeone_core::{Action, INFINITE, PricedMove, Puzzle};
use rustc_hash::FxHashMap;

use crate::choice::{Choice, Chooser};
use crate::limits::{MAX_CLASSES, Obstacle, weight};
use crate::proof::{Claim, Class, Pair, Reason};
use crate::walker::Walker;

/// That g(left) ≤ g(right) + `bound` is needed, or else the policy loses at a member of `starts`.
/// Needs are ordered by their least start.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Need {
    least_start: UBig,
    gap_between_starts: UBig,
    bound: i128,
    pair: Pair,
}

/// Fills `claims` with a proof, or else returns the least N that a single move improves on. Moves
/// that lead below the goal are not its concern. The policy must end from every N.
pub(crate) fn search(
    puzzle: &Puzzle,
    walker: &mut Walker,
    claims: &mut FxHashMap<Pair, Claim>,
    most_claims: usize,
) -> Result<Option<UBig>, Obstacle> {
    let mut queue = BinaryHeap::new();
    for &via in puzzle.moves() {
        let pair = pair_for(via, puzzle.goal());
        queue.push(Need::new(pair.left.clone(), pair, via.cost.into()));
    }
    let reducer = Reducer::new(&walker.chooser, most_claims);
    let mut history = History::default();
    let mut work = 0;

    while let Some(Reverse(need)) = queue.pop() {
        if !history.is_news(&need, claims) {
            continue;
        }
        let Need { least_start, gap_between_starts, bound, pair } = need;
        let starts = Class::new(gap_between_starts, least_start);
        let reason = reducer.reason_for(walker, &pair, bound)?;
        match reason {
            Reason::Shift(0) => return Ok(Some(starts.first)),
            Reason::Shift(count) => work += count as usize,
            _ => {}
        }
        for (index, (next, spent)) in (0..).zip(reduce(&walker.chooser, &pair, reason)) {
            let starts = starts.within(reason, index);
            work += weight(&starts.gap);
            queue.push(Need::new(starts, next, bound - spent));
        }

        let claim = claims.entry(pair).or_insert(Claim { bound, reason });
        if bound < claim.bound {
            *claim = Claim { bound, reason };
        }
        if claims.len() > most_claims {
            return Err(Obstacle::TooManyClaims);
        }
        if work > MAX_CLASSES {
            return Err(Obstacle::TooMuchWork);
        }
    }
    Ok(None)
}

/// Every n from the goal up that `via` leads to another such value, paired with that value.
pub(crate) fn pair_for(via: PricedMove, goal: u64) -> Pair {
    let from_the_goal = Class::new(1u8, goal);
    let left = match via.action {
        Action::Subtract(size) => Class::new(1u8, UBig::from(goal) + size),
        Action::Divide(divisor) => Class::new(divisor, UBig::from(goal) * divisor),
        _ => from_the_goal,
    };
    Pair { right: left.after(via.action), left }
}

/// The pairs that a claim about `pair` rests on, each with how much lower its bound must be.
pub(crate) fn reduce(chooser: &Chooser, pair: &Pair, reason: Reason) -> Vec<(Pair, i128)> {
    let (left, right) = (pair.left.clone(), pair.right.clone());
    let case =
        |index| Pair { left: left.within(reason, index), right: right.within(reason, index) };
    match reason {
        Reason::Same => Vec::new(),
        Reason::Shift(_) => vec![(case(0), 0)],
        Reason::Split(parts) => (0..parts).map(|remainder| (case(remainder), 0)).collect(),
        Reason::FollowLeft => match chooser.choice_from(&left) {
            Choice::Make(via) => {
                vec![(Pair { left: left.after(via.action), right }, via.cost.into())]
            }
            // One stuck value costs as much as any other.
            _ => vec![(Pair { left: Class::new(0u8, left.first), right }, 0)],
        },
        Reason::FollowRight => match chooser.choice_from(&right) {
            Choice::Make(via) => {
                vec![(Pair { left, right: right.after(via.action) }, -i128::from(via.cost))]
            }
            _ => Vec::new(),
        },
    }
}

impl Need {
    /// Reversed, so that the heap gives the least first.
    fn new(starts: Class, pair: Pair, bound: i128) -> Reverse<Self> {
        Reverse(Self { least_start: starts.first, gap_between_starts: starts.gap, bound, pair })
    }
}

/// Picks the reason for each claim, so that the same few claims come up again and again.
struct Reducer {
    policy_divides: bool,
    most_parts: u64,
}

impl Reducer {
    fn new(chooser: &Chooser, most_claims: usize) -> Self {
        Self { policy_divides: chooser.divides_large_values(), most_parts: most_claims as u64 }
    }

    /// A shift by 0 says that the claim is false for k = 0.
    fn reason_for(
        &self,
        walker: &mut Walker,
        pair: &Pair,
        bound: i128,
    ) -> Result<Reason, Obstacle> {
        let Pair { left, right } = pair;
        if left == right && bound >= 0 {
            return Ok(Reason::Same);
        }
        // Follow the larger side, to bring the two together. Where divisions can even out the gaps,
        // going by the gap first makes shorter proofs.
        let left_is_larger =
            if self.policy_divides { left >= right } else { left.first >= right.first };
        let (side, follow) = if left_is_larger && !left.gap.is_zero() {
            (left, Reason::FollowLeft)
        } else {
            (right, Reason::FollowRight)
        };
        match walker.chooser.choice_from(side) {
            Choice::Make(_) | Choice::Stuck => Ok(follow),
            Choice::DependsOnSize => true_small_cases(walker, pair, bound, side).map(Reason::Shift),
            Choice::DependsOnRemainder(modulus) => {
                let least_factor = (2..=self.most_parts).find(|&p| modulus.is_multiple_of(p));
                least_factor.map(Reason::Split).ok_or(Obstacle::TooManyClaims)
            }
        }
    }
}

/// For how many k, from 0 on, g(left) ≤ g(right) + `bound` holds while `side` is too small to follow.
fn true_small_cases(
    walker: &mut Walker,
    pair: &Pair,
    bound: i128,
    side: &Class,
) -> Result<u64, Obstacle> {
    /// After so many, the other classes have their turn.
    const MAX_AT_ONCE: u64 = 1000;
    for k in 0..MAX_AT_ONCE {
        if walker.chooser.choice_from(&side.shifted(k)) != Choice::DependsOnSize {
            return Ok(k);
        }
        let left = walker.cost(&pair.left.member(k))?;
        let right = walker.cost(&pair.right.member(k))?;
        if right < INFINITE && (left == INFINITE || left as i128 > right as i128 + bound) {
            return Ok(k);
        }
    }
    Ok(MAX_AT_ONCE)
}

/// The bound of each need that has been taken up, with the gap between its starts.
#[derive(Default)]
struct History(FxHashMap<Pair, Vec<(i128, UBig)>>);

impl History {
    /// Notes `need`, unless an earlier one covers it: one whose bound is no higher, and whose starts
    /// are no farther apart. Where this need fails, that one fails too, and at a start no larger.
    fn is_news(&mut self, need: &Need, claims: &FxHashMap<Pair, Claim>) -> bool {
        let earlier = self.0.entry(need.pair.clone()).or_default();
        let covers =
            |(bound, gap): &(i128, UBig)| *bound <= need.bound && *gap <= need.gap_between_starts;
        let is_lowest_yet = claims.get(&need.pair).is_none_or(|claim| need.bound < claim.bound);
        let is_news = is_lowest_yet || !earlier.iter().rev().any(covers);
        if is_news {
            earlier.push((need.bound, need.gap_between_starts.clone()));
        }
        is_news
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// To pass over a need that is not covered could hide the smallest N where the policy loses.
    #[test]
    fn a_need_is_covered_only_in_both_its_bound_and_its_starts() {
        let pair = Pair { left: Class::new(2u8, 2u8), right: Class::new(1u8, 1u8) };
        let need = |bound, gap: u8| Need::new(Class::new(gap, 1u8), pair.clone(), bound).0;
        let claims = [(pair.clone(), Claim { bound: 0, reason: Reason::Same })];
        let claims = FxHashMap::from_iter(claims);
        let is_news_after_the_first = |bound, gap| {
            let mut history = History::default();
            history.is_news(&need(0, 4), &claims);
            history.is_news(&need(bound, gap), &claims)
        };
        assert!(!is_news_after_the_first(0, 4));
        assert!(!is_news_after_the_first(1, 8));
        assert!(is_news_after_the_first(1, 2));
        assert!(is_news_after_the_first(-1, 8));
    }
}
