//! Greedy where the moves depend on the value. It picks among the largest of each rule.

use std::ops::RangeInclusive;

use makeone_core::support::{Cell, Width};
use makeone_core::{Action, Decline, Error, Hop, Moves, Observer, Puzzle, Shape};
use makeone_structures::{CostTable, Costs, values_of_a_table};

use crate::Chooser;
use crate::clauses::first_to_apply;
use crate::largest::largest_move;
use crate::moves_so_far::Choice;
use crate::policy::{Kind, Policy};

/// As far as a table of costs reaches.
const MAX_DISTANCE: u64 = 25_000_000;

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
            return first_to_apply(self.policy.clauses(), self.puzzle, n).map(|(_, hop)| hop);
        }
        let mut best: Option<(Appeal, Hop)> = None;
        let mut weigh = |hop: Hop| {
            let appeal = self.appeal(n, &hop);
            // Strictly more, so that of equally good moves it takes the first.
            if best.as_ref().is_none_or(|(known, _)| appeal > *known) {
                best = Some((appeal, hop));
            }
        };
        if matches!(self.puzzle.shape(), Shape::Closure(_) | Shape::Plain(_)) {
            self.puzzle.each_move(n, weigh);
        } else {
            // A rule may have billions of moves, and only its largest can be the choice.
            for rule in self.puzzle.rules().iter().filter(|rule| rule.applies_to(n)) {
                largest_move(self.puzzle, n, rule.kind).into_iter().for_each(&mut weigh);
            }
        }
        best.filter(|(appeal, _)| *appeal != Appeal::DivisionAway).map(|(_, hop)| hop)
    }

    fn fill<C: Cell>(&self, values: &RangeInclusive<u64>) -> Result<Box<dyn CostTable>, Error> {
        let mut paid = Costs::new(self.puzzle, values, C::ZERO)?;
        for n in paid.outward_from_the_goal() {
            let mut cost = C::INFINITE;
            if let Some(hop) = self.pick(n) {
                self.puzzle.check_order(n, hop.next)?;
                cost = cost.min(C::of(hop.cost) + paid.get(hop.next));
            }
            paid.set(n, cost);
        }
        Ok(Box::new(paid))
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
) -> Result<Option<Box<dyn CostTable>>, Error> {
    if puzzle.has_fixed_moves() || puzzle.leads_both_ways() {
        return Ok(None);
    }
    let Ok(values) = values_of_a_table("greedy", puzzle, starts, MAX_DISTANCE) else {
        return Ok(None);
    };
    let chooser = AmongTheMoves { policy, puzzle };
    match Width::for_routes_of(puzzle, values.end() - values.start()) {
        Width::Bits8 | Width::Bits32 => chooser.fill::<u32>(&values).map(Some),
        Width::Bits64 | Width::Bits128 => chooser.fill::<u128>(&values).map(Some),
    }
}
