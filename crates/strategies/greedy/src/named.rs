//! How each named policy picks its move.

use std::cmp::Reverse;

use makeone_core::support::{Descent, Step};
use makeone_core::{Hop, Observer, PricedMove, Puzzle, Work};

use crate::divisions::{shrunk, steps_before};
use crate::moves_so_far::Choice;
use crate::policy::{Kind, Policy};
use crate::{Chooser, largest_first};

/// The moves among which a named policy chooses.
pub(crate) struct Options<'a> {
    kind: &'a Kind,
    puzzle: &'a Puzzle,
    /// The puzzle's divisions, the largest first, and its steps.
    pub(crate) descent: Descent,
    target: u64,
}

impl Chooser for Options<'_> {
    #[inline]
    fn choose(&self, n: u64, observer: &mut impl Observer) -> Option<Choice> {
        let choice = match *self.kind {
            Kind::Lookahead(moves) => return look_ahead(self.puzzle, n, moves, observer),
            Kind::ChaseLargest if self.is_just_above_a_multiple(n) => self.first_step(n),
            Kind::DivideFirst => self.largest_division(n).or_else(|| self.first_step(n)),
            _ => largest_first(self, n),
        };
        Some(choice?.tried(n, observer))
    }
}

impl<'a> Options<'a> {
    pub(crate) fn new(
        policy: &'a Policy,
        puzzle: &'a Puzzle,
        mut descent: Descent,
        from: u64,
        target: u64,
    ) -> Self {
        descent.shrinks.sort_by_key(|shrink| Reverse(shrink.divisor));
        if policy.0 == Kind::LargestFirst {
            // It does not pass the target when no move leads back.
            let (mut low, mut high) = descent.bounds.clone().into_inner();
            if descent.steps.iter().all(|step| step.size < 0) {
                low = target.min(from);
            }
            if descent.steps.iter().all(|step| step.size > 0) && descent.shrinks.is_empty() {
                high = target.max(from);
            }
            descent.bounds = low..=high;
        }
        Self { kind: &policy.0, puzzle, descent, target }
    }

    #[inline]
    pub(crate) fn largest_division(&self, n: u64) -> Option<Choice> {
        // Under classic rules, every strategy calls the move from 2 to 1 a subtraction.
        if n < self.target || (n == 2 && self.puzzle.classic().is_some()) {
            return None;
        }
        let mut divisions = self.descent.shrinks.iter();
        divisions.find_map(|it| Some(Choice::once(it.via, shrunk(&self.descent, it, n)?)))
    }

    #[inline]
    pub(crate) fn largest_step(&self, n: u64) -> Option<Choice> {
        let toward = self.legal_steps(n).filter(|step| self.leads_toward(step, n));
        self.take(toward.max_by_key(|step| step.size.abs()), n)
    }

    #[inline]
    fn first_step(&self, n: u64) -> Option<Choice> {
        self.take(self.legal_steps(n).find(|step| self.leads_toward(step, n)), n)
    }

    fn legal_steps(&self, n: u64) -> impl Iterator<Item = &Step> {
        self.descent.steps.iter().filter(move |step| self.descent.room_for(step, n) > 0)
    }

    /// The step `toward` the target, or failing that the first legal step.
    #[inline]
    fn take(&self, toward: Option<&Step>, n: u64) -> Option<Choice> {
        let step = toward.or_else(|| self.legal_steps(n).next())?;
        // Under classic rules a division is never more than a few steps away.
        let times = if self.puzzle.classic().is_some() { 1 } else { self.steps_in_a_row(step, n) };
        Some(Choice { via: step.via, times, next: step.walk(n, times) })
    }

    /// How often `step` is made from `n`: until it meets a bound, reaches or passes the target, or
    /// makes a division possible.
    fn steps_in_a_row(&self, step: &Step, n: u64) -> u64 {
        let descent = &self.descent;
        let mut times = descent.room_for(step, n);
        if self.leads_toward(step, n) {
            times = times.min(n.abs_diff(self.target).div_ceil(step.size.unsigned_abs() as u64));
        } else if descent.steps.iter().any(|other| self.leads_toward(other, n)) {
            // One step back may make room for the step toward the target.
            times = 1;
        }
        if n > self.target {
            let walks = descent.shrinks.iter().filter_map(|it| steps_before(descent, it, step, n));
            times = walks.fold(times, u64::min);
        }
        times
    }

    fn leads_toward(&self, step: &Step, n: u64) -> bool {
        (step.size > 0) == (self.target > n)
    }

    fn is_just_above_a_multiple(&self, n: u64) -> bool {
        self.descent.shrinks.first().is_some_and(|largest| n % largest.divisor == 1)
    }
}

/// The first of the `moves` moves that reach the goal soonest, or else end lowest.
fn look_ahead(puzzle: &Puzzle, n: u64, moves: u8, observer: &mut impl Observer) -> Option<Choice> {
    let prospect = |&hop: &Hop| (outlook(puzzle, n, hop, moves - 1, observer), hop.next);
    let hop = puzzle.moves_from(n).min_by_key(prospect)?;
    Some(Choice::once(PricedMove::new(hop.action, 1), hop.next))
}

/// The lowest value within `moves` more moves after `hop`, then the fewest moves that reach it.
fn outlook(
    puzzle: &Puzzle,
    n: u64,
    hop: Hop,
    moves: u8,
    observer: &mut impl Observer,
) -> (u64, u8) {
    observer.note(Work::Try { n, hop });
    let n = hop.next;
    observer.note(Work::Enter { n });
    if moves == 0 {
        return (n, 0);
    }
    let outlooks = puzzle.moves_from(n).map(|hop| outlook(puzzle, n, hop, moves - 1, observer));
    outlooks.min().map_or((n, 0), |(lowest, taken)| (lowest, taken + 1))
}
