//! The optimal moves from the first few thousand values.

use dashu_int::UBig;
use makeone_core::{Action, Cost, INFINITE, Puzzle};
use makeone_greedy::Policy;
use rustc_hash::FxHashMap;

use crate::numbers::{apply, lowest_value, rise};
use crate::scan::{costs_among, last_next_to_the_values_below};
use crate::table::{Table, ceiling};
use crate::verdict::Counterexample;
use crate::walker::Walker;

/// At least so many values from the goal up are *small*: they may have clauses of their own.
const SMALL_VALUES: u64 = 100;
const LARGE_VALUES: u64 = 6000;

/// A start, and the moves that are right from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Witness {
    /// The start.
    pub n: UBig,
    /// The moves with which its cheapest routes begin.
    pub moves: Vec<Action>,
}

/// A move, and a start from which it is not optimal.
pub(super) type Fault = (Action, Witness);

/// Some of the puzzle's moves. Bit i stands for move number i.
pub(super) type MoveSet = u32;

/// A value other than the goal that has a route.
#[derive(Clone, Copy)]
pub(super) struct Example {
    pub(super) n: u64,
    pub(super) legal: MoveSet,
    pub(super) optimal: MoveSet,
}

pub(super) struct Examples<'a> {
    pub(super) puzzle: &'a Puzzle,
    /// Ascending.
    pub(super) all: Vec<Example>,
    /// From here on, no move is illegal for landing too low.
    first_large: u64,
}

impl<'a> Examples<'a> {
    /// None if they are too many for a table.
    pub(super) fn new(puzzle: &'a Puzzle) -> Option<Self> {
        let (lowest, goal) = (lowest_value(puzzle), puzzle.goal());
        let mut first_large = goal.checked_add(SMALL_VALUES)?;
        let mut longest_step = 0;
        for via in puzzle.moves() {
            match via.action {
                Action::Subtract(size) => first_large = first_large.max(lowest.checked_add(size)?),
                Action::Divide(by) => {
                    first_large = first_large.max(lowest.saturating_sub(1).checked_mul(by)? + 1);
                }
                up => longest_step = longest_step.max(up.step()? as u64),
            }
        }
        let last = first_large.checked_add(LARGE_VALUES)?;
        let table = Table::up_to(puzzle, &last.checked_add(longest_step)?.into()).ok()?;

        let example = |n: u64| {
            let cheapest =
                Some(table.cost(&n.into())).filter(|&cost| cost < INFINITE && n != goal)?;
            let legal =
                |action: Action| action.apply(n).filter(|&next| next >= lowest && next != n);
            let mut example = Example { n, legal: 0, optimal: 0 };
            for (index, via) in puzzle.moves().iter().enumerate() {
                let Some(next) = legal(via.action) else { continue };
                example.legal |= 1 << index;
                if Cost::from(via.cost) + table.cost(&next.into()) == cheapest {
                    example.optimal |= 1 << index;
                }
            }
            Some(example)
        };
        Some(Self { puzzle, all: (lowest..=last).filter_map(example).collect(), first_large })
    }

    pub(super) fn large(&self) -> &[Example] {
        &self.all[self.all.partition_point(|example| example.n < self.first_large)..]
    }

    /// The first two large values with the same remainder and no optimal move in common.
    pub(super) fn clash(&self, modulus: u64) -> Option<[Witness; 2]> {
        let mut by_remainder: FxHashMap<u64, Vec<Example>> = FxHashMap::default();
        for &example in self.large() {
            let earlier = by_remainder.entry(example.n % modulus).or_default();
            if let Some(&other) = earlier.iter().find(|it| it.optimal & example.optimal == 0) {
                return Some([self.witness(other), self.witness(example)]);
            }
            if earlier.iter().all(|it| it.optimal != example.optimal) {
                earlier.push(example);
            }
        }
        None
    }

    /// The first move of `loss`, if that is the one at fault, and what is right there.
    pub(super) fn fault_at(&self, policy: &Policy, loss: &Counterexample) -> Option<Fault> {
        let (goal, n) = (UBig::from(self.puzzle.goal()), &loss.n);
        let wrong = loss.greedy.moves().first()?.action;
        // The fault lies with the first move if the policy is known to be optimal after it.
        if !loss.is_smallest || !(&goal..n).contains(&&apply(wrong, n)?) {
            return None;
        }
        Some((wrong, Witness { n: n.clone(), moves: self.optimal_moves(policy, n)? }))
    }

    /// A large value whose only optimal move is the `wrong` one, and the value where that is wrong.
    pub(super) fn clash_with(&self, (wrong, far): &Fault, modulus: u64) -> Option<[Witness; 2]> {
        let alike = self.large().iter().filter(|example| example.n % modulus == &far.n % modulus);
        let example = alike.copied().find(|it| self.actions(it.optimal) == [*wrong])?;
        Some([self.witness(example), far.clone()])
    }

    /// The optimal moves from `n`, which is the least start on which `policy` loses.
    fn optimal_moves(&self, policy: &Policy, n: &UBig) -> Option<Vec<Action>> {
        let puzzle = self.puzzle;
        // The policy's own costs are the least only from the goal up.
        if *n <= last_next_to_the_values_below(puzzle) {
            return None;
        }
        let mut walker = Walker::new(puzzle, policy);
        let highest_next = n + puzzle.moves().iter().map(|via| rise(via.action)).max()?;
        let table = costs_among(puzzle, &mut walker, n, &ceiling(puzzle, &highest_next)).ok()?;
        let mut moves = Vec::new();
        for via in puzzle.moves() {
            let Some(next) = apply(via.action, n) else { continue };
            let onward = if next < *n { walker.cost(&next).ok()? } else { table.cost(&next) };
            if Cost::from(via.cost) + onward == table.cost(n) {
                moves.push(via.action);
            }
        }
        Some(moves)
    }

    pub(super) fn actions(&self, set: MoveSet) -> Vec<Action> {
        let moves = self.puzzle.moves().iter().enumerate();
        moves.filter(|(index, _)| set & 1 << index != 0).map(|(_, via)| via.action).collect()
    }

    fn witness(&self, example: Example) -> Witness {
        Witness { n: example.n.into(), moves: self.actions(example.optimal) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Verdict, prove};

    /// Above the smallest loss nothing is known of the policy, so the fault may lie further on.
    #[test]
    fn a_loss_is_a_witness_only_if_its_first_move_leads_down() {
        let puzzle = Puzzle::parse("/2,-1,+1", 1).unwrap();
        let examples = Examples::new(&puzzle).unwrap();
        let is_witness = |policy: &str| {
            let Ok(Verdict::Loses(loss)) = prove(&puzzle, &policy.parse().unwrap()) else {
                panic!("{policy} should lose");
            };
            examples.fault_at(&policy.parse().unwrap(), &loss).is_some()
        };
        assert!(is_witness("/2; -1"));
        assert!(!is_witness("/2; +1"));
    }
}
