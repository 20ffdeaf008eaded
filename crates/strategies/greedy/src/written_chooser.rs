//! How a written policy picks its move, and how it sees that a step will be made many times.

use std::cell::Cell;
use std::ops::RangeInclusive;

use makeone_core::{Action, Observer, Puzzle};

use crate::Chooser;
use crate::clauses::{Clause, first_to_apply};
use crate::moves_so_far::Choice;

/// How many values a walk may look at in advance. After that it makes one step at a time.
const MAX_LOOKS: u64 = 3_000_000;

pub(crate) struct WrittenChooser<'a> {
    clauses: &'a [Clause],
    puzzle: &'a Puzzle,
    /// The values that a legal move may lead to.
    landings: RangeInclusive<u64>,
    looks_left: Cell<u64>,
}

impl Chooser for WrittenChooser<'_> {
    fn choose(&self, n: u64, observer: &mut impl Observer) -> Option<Choice> {
        let (index, hop) = first_to_apply(self.clauses, self.puzzle, n)?;
        let via = self.clauses[index].move_in(self.puzzle)?;
        let choice = match via.action.step() {
            Some(step) => {
                let times = self.steps_in_a_row(index, n, step);
                Choice { via, times, next: after_steps(n, step, times) }
            }
            None => Choice::once(via, hop.next),
        };
        Some(choice.tried(n, observer))
    }
}

impl<'a> WrittenChooser<'a> {
    pub(crate) fn new(clauses: &'a [Clause], puzzle: &'a Puzzle) -> Self {
        Self {
            clauses,
            puzzle,
            landings: puzzle.feasible_range(),
            looks_left: Cell::new(MAX_LOOKS),
        }
    }

    /// How often the clause at `index` makes its `step` from `n`, at least.
    ///
    /// Between two landmarks the policy sees only remainders. Once those have come full circle, it
    /// goes on as it has, as far as the next landmark.
    fn steps_in_a_row(&self, index: usize, n: u64, step: i128) -> u64 {
        let applies_after = |times| {
            first_to_apply(self.clauses, self.puzzle, after_steps(n, step, times))
                .is_some_and(|(first, _)| first == index)
        };
        if !applies_after(1) {
            return 1;
        }
        let size = step.unsigned_abs() as u64;
        let ahead = self.landmarks().filter(|&it| it == n || (it > n) == (step > 0));
        let room = ahead.map(|it| it.abs_diff(n) / size).min().unwrap_or(0);

        let mut times = 1;
        while times < room && self.looks_left.get() > 0 {
            self.looks_left.set(self.looks_left.get() - 1);
            if self.moduli(index).all(|modulus| (times * size).is_multiple_of(modulus)) {
                return room;
            }
            if !applies_after(times) {
                break;
            }
            times += 1;
        }
        times
    }

    /// The values at which something other than a remainder may change the policy's move.
    fn landmarks(&self) -> impl Iterator<Item = u64> {
        let (low, high) = (*self.landings.start(), *self.landings.end());
        // The value from which a move leads to `end`, or as near to it as a move can.
        let source = |action, end: u64| match action {
            Action::Add(size) => end.saturating_sub(size),
            Action::Subtract(size) => end.saturating_add(size),
            Action::Divide(divisor) | Action::DivideDown(divisor) => end.saturating_mul(divisor),
            Action::Multiply { by, plus } => end.saturating_sub(plus) / by,
        };
        let of_clauses = self.clauses.iter().flat_map(move |clause| {
            let on_size = clause.conditions.iter().filter(|condition| condition.modulus.is_none());
            let ends =
                clause.kind.action().map(|action| [source(action, low), source(action, high)]);
            on_size.map(|condition| condition.number).chain(ends.into_iter().flatten())
        });
        of_clauses.chain([0, self.puzzle.goal()])
    }

    /// The numbers whose remainders the clauses up to `index` look at.
    fn moduli(&self, index: usize) -> impl Iterator<Item = u64> {
        self.clauses[..=index].iter().flat_map(|clause| {
            let divisor = match clause.kind.action() {
                Some(Action::Divide(divisor)) => Some(divisor),
                _ => None,
            };
            clause.conditions.iter().filter_map(|condition| condition.modulus).chain(divisor)
        })
    }
}

fn after_steps(n: u64, step: i128, times: u64) -> u64 {
    (i128::from(n) + step * i128::from(times)) as u64
}
