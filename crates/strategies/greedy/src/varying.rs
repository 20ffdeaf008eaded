//! Greedy where the moves depend on the value. It lists them, and picks one.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use makeone_core::support::{CostTable, values_of_a_table, watched};
use makeone_core::{Action, Decline, Error, Hop, INFINITE, Observer, Puzzle, with_cells};

use crate::moves_so_far::Choice;
use crate::policy::{Kind, Policy};
use crate::{Chooser, Clause};

/// As far as a table of costs reaches.
const FARTHEST: u64 = 25_000_000;

pub(crate) struct AmongTheMoves<'a> {
    pub(crate) policy: &'a Policy,
    pub(crate) puzzle: &'a Puzzle,
}

impl Chooser for AmongTheMoves<'_> {
    fn choose(&self, n: u64, observer: &mut impl Observer) -> Option<Choice> {
        let hop = self.pick(n)?;
        Some(Choice::once(hop.via(), hop.next).tried(n, observer))
    }
}

/// What a named policy thinks of a move, from the worst to the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Appeal {
    DivisionAway,
    StepAway,
    StepToward { size: u64 },
    Division { divisor: u64 },
}

impl AmongTheMoves<'_> {
    fn pick(&self, n: u64) -> Option<Hop> {
        if self.policy.is_written() {
            return first_clause(self.policy.clauses(), self.puzzle, n).map(|(_, hop)| hop);
        }
        // Of equally good moves, this takes the first.
        let hop = self.puzzle.moves_from(n).min_by_key(|hop| Reverse(self.appeal(n, hop)))?;
        (self.appeal(n, &hop) != Appeal::DivisionAway).then_some(hop)
    }

    fn appeal(&self, n: u64, hop: &Hop) -> Appeal {
        let leads_toward = (hop.next < n) == (self.puzzle.goal() < n);
        match (hop.action, leads_toward) {
            (Action::Divide(divisor) | Action::DivideDown(divisor), true) => {
                Appeal::Division { divisor }
            }
            (Action::Divide(_) | Action::DivideDown(_), false) => Appeal::DivisionAway,
            (_, true) if self.policy.0 == Kind::DivideFirst => Appeal::StepToward { size: 0 },
            (_, true) => Appeal::StepToward { size: n.abs_diff(hop.next) },
            (_, false) => Appeal::StepAway,
        }
    }
}

/// The place of the first clause that holds at `n` and names one of its moves, with that move.
pub(crate) fn first_clause(clauses: &[Clause], puzzle: &Puzzle, n: u64) -> Option<(usize, Hop)> {
    let mut holding = clauses.iter().enumerate().filter(|(_, clause)| clause.holds_at(n));
    holding.find_map(|(place, clause)| {
        Some((place, puzzle.moves_from(n).find(|hop| clause.names(hop.action))?))
    })
}

/// A named policy takes a puzzle that multiplies by walking it backward, which needs fixed moves.
pub(crate) fn needs_no_multiplication(puzzle: &Puzzle) -> Result<(), Decline> {
    let multiplies = puzzle.rules().iter().any(|rule| rule.kind.leads_up() && rule.kind.scales());
    if multiplies { puzzle.needs_fixed_moves().map(drop) } else { Ok(()) }
}

/// What `policy` pays from each of `starts`, where one table is quicker than a walk from each.
pub(crate) fn paid_table(
    policy: &Policy,
    puzzle: &Puzzle,
    starts: &RangeInclusive<u64>,
) -> Result<Option<CostTable>, Error> {
    if puzzle.has_fixed_moves() || puzzle.leads_both_ways() {
        return Ok(None);
    }
    let Ok(values) = values_of_a_table("greedy", puzzle, starts, FARTHEST) else { return Ok(None) };
    let mut paid = CostTable::new(puzzle, values)?;
    let chooser = AmongTheMoves { policy, puzzle };
    watched(puzzle, || {
        with_cells!(&mut paid, paid => for n in paid.outward_from_the_goal() {
            let cost = chooser.pick(n).map_or(INFINITE, |hop| hop.cost + paid.get(hop.next));
            paid.set(n, cost.min(INFINITE));
        });
        Ok(Some(paid))
    })
}
