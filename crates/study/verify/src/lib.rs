//! Checks strategies on every start of a range, in parallel.
//!
//! For each start and each strategy, the route must begin there, make only legal moves, end at the
//! goal and cost what the strategy claims. No other strategy may have a cheaper one, and no first
//! move may improve on it. Under classic rules, a strategy that promises the first optimal path must
//! also keep the tie order. A strategy is prepared once for the range, and on the first starts and a
//! spread of later ones, its `find` must give the same costs.
//!
//! That is a proof if the range holds every value that a route from it may pass. Costs that real
//! routes achieve cannot be too low. And if the goal costs 0 and no move improves any cost, none is
//! too high, even with cycles and free moves. Any other range is only cross-checked, against an
//! independent [`reference`](Verifier::reference).
//!
//! With the feature `proptest`, `cross_check` tests strategies on random puzzles instead.
//!
//! A strategy that panics has failed, and the least N that makes it panic is reported. To keep that
//! message from being printed, the verifier wraps the process's panic hook.
//!
//! ```
//! use makeone_core::Puzzle;
//! use makeone_verify::Verifier;
//!
//! let report = Verifier::of_puzzle(&Puzzle::default(), 1..=1000).run(&[&makeone_bfs::Bfs])?;
//! assert_eq!(report.failure, None);
//! # Ok::<(), makeone_verify::VerifyError>(())
//! ```

mod arithmetic;
mod budget;
mod checks;
#[cfg(feature = "proptest")]
mod cross_check;
mod panics;
#[cfg(feature = "proptest")]
mod questions;
mod replay;
mod report;

use std::ops::RangeInclusive;

use arithmetic::Successors;
use budget::Budget;
use checks::{Checks, Subject};
use makeone_core::{BadInput, Error, Puzzle, Strategy};
use rayon::prelude::*;
pub use report::{Basis, Coverage, Failure, Fault, Report, VerifyError};
#[cfg(feature = "proptest")]
pub use {
    cross_check::{Disagreement, cross_check},
    questions::any_question,
};

// Public only so that a comparison can check the answers that it measures.
#[doc(hidden)]
pub use {panics::catch, replay::replay};

/// As far as the largest table reaches. That is hours of work near the goal, and weeks far from it.
const MAX_RANGE: u64 = 1_000_000_000;

/// One verification, set up and then [`run`](Self::run) on the current rayon pool.
pub struct Verifier<'a> {
    puzzle: Puzzle,
    range: RangeInclusive<u64>,
    reference: Option<&'a dyn Strategy>,
    progress: &'a (dyn Fn(u64) + Sync),
    may_skip: bool,
}

impl<'a> Verifier<'a> {
    /// Verifies every start of `range` under `puzzle`.
    pub fn of_puzzle(puzzle: &Puzzle, range: RangeInclusive<u64>) -> Self {
        let puzzle = puzzle.clone();
        Self { puzzle, range, reference: None, progress: &|_| {}, may_skip: false }
    }

    /// The exact strategy to trust when the range cannot be proved. It
    /// should share no code with the strategies under test.
    pub fn reference(self, reference: &'a dyn Strategy) -> Self {
        Self { reference: Some(reference), ..self }
    }

    /// Calls `progress`, from any thread, with how many more N are done.
    pub fn progress(self, progress: &'a (dyn Fn(u64) + Sync)) -> Self {
        Self { progress, ..self }
    }

    /// Whether a strategy that declines or cannot reach the range is skipped, and a slow one stops at a
    /// budget of work. By default each must answer every start.
    pub fn may_skip(self, may_skip: bool) -> Self {
        Self { may_skip, ..self }
    }

    /// Checks `strategies`. The failure reported is at the least failing N, on any number of threads.
    pub fn run(&self, strategies: &[&dyn Strategy]) -> Result<Report, VerifyError> {
        self.puzzle.check_starts(&self.range, MAX_RANGE)?;
        let reference = self.prepare_reference()?;

        // Each strategy is either ready, or skipped for a reason.
        let mut lineup = Vec::new();
        for strategy in strategies {
            match catch(|| Subject::new(*strategy, &self.puzzle, self.range.clone())) {
                Ok(Err(reason))
                    if !self.may_skip
                        || matches!(reason, Error::BadInput(BadInput::WrongWay { .. })) =>
                {
                    return Err(reason.into());
                }
                Ok(outcome) => lineup.push(outcome),
                Err(fault) => {
                    drop(lineup);
                    let panic = self.least_panic(*strategy, fault);
                    return Ok(self.run_up_to(panic, strategies, reference));
                }
            }
        }
        let failure = self.check_those_that_last(&mut lineup, reference.as_ref())?;

        let last = failure.as_ref().map_or(*self.range.end(), |failure| failure.n);
        let coverage = strategies.iter().zip(lineup).map(|(strategy, outcome)| {
            let (checked, skipped) = match outcome.map(|subject| subject.budget.stop_by(last)) {
                Ok(None) => (last - self.range.start() + 1, None),
                Ok(Some((checked, reason))) => (checked, Some(reason)),
                Err(reason) => (0, Some(reason)),
            };
            Coverage { name: strategy.info().name().to_owned(), checked, skipped }
        });
        Ok(Report { basis: basis(reference), strategies: coverage.collect(), failure })
    }

    /// A table may panic while it is filled. Halving finds the least N for which it does.
    fn least_panic(&self, strategy: &dyn Strategy, mut fault: Fault) -> Failure {
        let (mut low, mut high) = (*self.range.start(), *self.range.end());
        while low < high {
            let middle = low.midpoint(high);
            match catch(|| strategy.prepare_puzzle(&self.puzzle, *self.range.start()..=middle)) {
                Ok(_) => low = middle + 1,
                Err(earlier) => (high, fault) = (middle, earlier),
            }
        }
        Failure { n: high, strategy: strategy.info().name().to_owned(), fault }
    }

    /// The report of that panic, unless a smaller N fails too.
    fn run_up_to(
        &self,
        panic: Failure,
        strategies: &[&dyn Strategy],
        reference: Option<Subject>,
    ) -> Report {
        let puzzle = self.puzzle.clone();
        let range = *self.range.start()..=panic.n.saturating_sub(1);
        let before = Self { puzzle, range, ..*self };
        let unchecked = |strategy: &&dyn Strategy| Coverage {
            name: strategy.info().name().to_owned(),
            checked: 0,
            skipped: None,
        };
        // There may be no smaller N, or they may need a reference where the whole range did not.
        let checked = (panic.n > *self.range.start()).then(|| before.run(strategies).ok());
        let mut report = checked.flatten().unwrap_or_else(|| Report {
            basis: basis(reference),
            strategies: strategies.iter().map(unchecked).collect(),
            failure: None,
        });
        report.failure.get_or_insert(panic);
        report
    }

    /// None if the range can be proved.
    fn prepare_reference(&self) -> Result<Option<Subject<'a>>, VerifyError> {
        let on_the_way = self.puzzle.values_on_the_way(&self.range);
        if on_the_way == self.range {
            return Ok(None);
        }
        let reference = self.reference.filter(|reference| reference.info().is_exact());
        let reference = reference.ok_or(VerifyError::NoReference)?;
        // Only the check of the tie order asks it about values outside the range.
        let asked = if self.puzzle.classic().is_some() { on_the_way } else { self.range.clone() };
        Ok(Some(Subject::new(reference, &self.puzzle, asked)?))
    }

    /// To give up is no wrong answer. So if the source of a proof does, the rest start again without it.
    fn check_those_that_last(
        &self,
        lineup: &mut [Result<Subject, Error>],
        reference: Option<&Subject>,
    ) -> Result<Option<Failure>, VerifyError> {
        loop {
            let failure = self.least_failure(&self.checks(lineup, reference)?);
            let Some(Failure { strategy, fault: Fault::NoAnswer(reason), .. }) = failure.clone()
            else {
                return Ok(failure);
            };
            match reason {
                Error::BadInput(BadInput::WrongWay { .. }) => return Err(reason.into()),
                _ if reason.is_limit() => {}
                _ => return Ok(failure),
            }
            let is_it = |place: &&mut Result<Subject, Error>| {
                place.as_ref().is_ok_and(|subject| subject.info.name() == strategy)
            };
            let others_remain = lineup.iter().flatten().count() > 1;
            match lineup.iter_mut().find(is_it) {
                Some(place) if self.may_skip && others_remain => *place = Err(reason),
                _ => return Err(reason.into()),
            }
            for subject in lineup.iter_mut().flatten() {
                subject.budget = Budget::from(*self.range.start());
            }
        }
    }

    fn checks<'s>(
        &'s self,
        lineup: &'s [Result<Subject<'s>, Error>],
        reference: Option<&'s Subject<'s>>,
    ) -> Result<Checks<'s>, VerifyError> {
        let mut subjects: Vec<&Subject> = lineup.iter().flatten().collect();
        // A table is the quickest to ask.
        let first = subjects.iter().copied().min_by_key(|subject| subject.works_afresh());
        let first = first.ok_or(VerifyError::NothingChecked)?;
        let source = match reference {
            // In a proof any strategy can supply the successors' costs, as they are checked too.
            None => Some(first),
            // The tie order shows only in the successors. Elsewhere they may be far out of reach.
            Some(reference) => self.puzzle.classic().map(|_| reference),
        };
        let mut anchors = vec![reference.unwrap_or(first)];
        // A reference shows nothing by itself, so one table goes all the way with it.
        let is_a_witness = |it: &&Subject| !it.works_afresh() && it.info != anchors[0].info;
        let witness = subjects.iter().copied().find(is_a_witness);
        anchors.extend(witness.filter(|_| reference.is_some()));
        subjects.extend(reference);
        let anchors = if self.may_skip { anchors } else { subjects.clone() };
        let width = if source.is_some() { self.range.end() - self.range.start() } else { 0 };
        let successors = Successors::new(&self.puzzle, width);
        Ok(Checks { puzzle: &self.puzzle, subjects, source, successors, anchors })
    }

    fn least_failure(&self, checks: &Checks<'_>) -> Option<Failure> {
        let (from, to) = (*self.range.start(), *self.range.end());
        // Small enough to share out a narrow window, large enough to make progress reports rare.
        // Far out, and beyond the classic kind, a single start may take seconds.
        let is_quick = self.puzzle.classic().is_some() && to <= MAX_RANGE;
        let chunk = if is_quick { ((to - from) / 256).clamp(1, 1024) as usize } else { 1 };
        let offsets = (0..(to - from) as usize + 1).into_par_iter().step_by(chunk);
        offsets.with_max_len(1).find_map_first(|offset| {
            let first = from + offset as u64;
            let last = first.saturating_add(chunk as u64 - 1).min(to);
            let failure = (first..=last).find_map(|n| checks.run(n).err());
            (self.progress)(last - first + 1);
            failure
        })
    }
}

fn basis(reference: Option<Subject>) -> Basis {
    reference.map_or(Basis::Proof, |it| Basis::CrossCheck(it.info.name().into()))
}
