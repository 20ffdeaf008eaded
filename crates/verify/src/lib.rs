//! Checks strategies on every N of a range, in parallel.
//!
//! For each N and each strategy: the path starts at N, ends at the goal, makes only legal moves and
//! is as long as the count; the count is one more than the least count among N's successors; and
//! the exact strategies begin with the first optimal move, and return the same path.
//!
//! On a range that starts at the goal this is a proof by induction, because every successor's count
//! has been checked in its turn. Any other window has successors outside it. Their counts come from
//! an independent [`reference`](Verifier::reference), and the window is only cross-checked.
//!
//! ```
//! use makeone_core::Rules;
//! use makeone_verify::Verifier;
//!
//! let report = Verifier::new(&Rules::default(), 1..=1000).run(&[&makeone_bfs::Bfs])?;
//! assert_eq!(report.failure, None);
//! # Ok::<(), makeone_verify::VerifyError>(())
//! ```

mod checks;
mod report;

use std::ops::RangeInclusive;

use checks::{Checks, Entrant};
use makeone_core::{Rules, Strategy};
use rayon::prelude::*;
pub use report::{Basis, Coverage, Failure, Fault, Report, VerifyError};

/// As far as the largest table reaches, and hours of work.
const WIDEST_RANGE: u64 = 1_000_000_000;

/// One verification, set up and then [`run`](Self::run) on the current rayon pool.
pub struct Verifier<'a> {
    rules: Rules,
    range: RangeInclusive<u64>,
    reference: Option<&'a dyn Strategy>,
    progress: &'a (dyn Fn(u64) + Sync),
    may_skip: bool,
}

impl<'a> Verifier<'a> {
    /// Verifies every N of `range` under `rules`.
    pub fn new(rules: &Rules, range: RangeInclusive<u64>) -> Self {
        Self { rules: rules.clone(), range, reference: None, progress: &|_| {}, may_skip: false }
    }

    /// The exact strategy to trust when the range does not start at the goal. It is prepared from
    /// the goal up, and should share no code with the strategies under test.
    pub fn reference(self, reference: &'a dyn Strategy) -> Self {
        Self { reference: Some(reference), ..self }
    }

    /// Calls `progress`, from any thread, with how many more N are done.
    pub fn progress(self, progress: &'a (dyn Fn(u64) + Sync)) -> Self {
        Self { progress, ..self }
    }

    /// Whether a strategy that cannot reach the range is skipped. By default it is an error.
    pub fn may_skip(self, may_skip: bool) -> Self {
        Self { may_skip, ..self }
    }

    /// Checks `strategies`. The failure reported is at the least failing N, on any number of threads.
    pub fn run(&self, strategies: &[&dyn Strategy]) -> Result<Report, VerifyError> {
        self.rules.check_range(&self.range, WIDEST_RANGE)?;
        let reference = self.prepare_reference()?;

        let mut entrants = Vec::new();
        let mut coverage = Vec::new();
        for strategy in strategies {
            let mut skipped = None;
            match Entrant::new(*strategy, &self.rules, self.range.clone()) {
                Ok(entrant) => entrants.push(entrant),
                Err(reason) if self.may_skip => skipped = Some(reason),
                Err(reason) => return Err(reason.into()),
            }
            let name = strategy.info().name().to_owned();
            coverage.push(Coverage { name, checked: 0, skipped });
        }

        // In a proof any entrant can supply the successors' counts: were one of them wrong, a
        // smaller N would fail.
        let first = entrants.first().ok_or(VerifyError::NothingChecked)?;
        let source = reference.as_ref().unwrap_or(first);
        let failure =
            self.least_failure(&Checks { rules: &self.rules, entrants: &entrants, source });

        let last = failure.as_ref().map_or(*self.range.end(), |failure| failure.n);
        for entry in coverage.iter_mut().filter(|entry| entry.skipped.is_none()) {
            entry.checked = last - self.range.start() + 1;
        }
        let basis = reference.map_or(Basis::Proof, |entrant| Basis::CrossCheck(entrant.name));
        Ok(Report { basis, strategies: coverage, failure })
    }

    fn prepare_reference(&self) -> Result<Option<Entrant>, VerifyError> {
        if *self.range.start() == self.rules.goal() {
            return Ok(None);
        }
        let reference = self.reference.filter(|reference| reference.info().is_exact());
        let reference = reference.ok_or(VerifyError::NoReference)?;
        Ok(Some(Entrant::new(reference, &self.rules, self.rules.goal()..=*self.range.end())?))
    }

    fn least_failure(&self, checks: &Checks<'_>) -> Option<Failure> {
        let (from, to) = (*self.range.start(), *self.range.end());
        // Small enough to share out a narrow window, large enough to make progress reports rare.
        let chunk = ((to - from) / 256).clamp(1, 1024) as usize;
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
