//! The lattice beyond the classic kind: costs, steps both ways, multiplications and bounds.
//!
//! The idea is the same. A [`Descent`] turns multiplications into divisions, and a route is a series
//! of jumps followed by one straight walk to the target. [`search`] orders the jumps by cost, which
//! always works. [`pairs`] is a dense table for the commonest case, steps of +1 and −1.

mod jumps;
mod pairs;
mod search;

use makeone_core::support::Descent;
use makeone_core::{Decline, Error, Observer, Puzzle, Route, Router, Silent};
use pairs::Pairs;

/// The descent of a puzzle that the lattice takes.
pub(crate) fn descent_of(puzzle: &Puzzle) -> Result<Descent, Decline> {
    let descent = Descent::of(puzzle)?;
    match descent.steps.windows(2).find(|pair| pair[0].size.abs() != pair[1].size.abs()) {
        Some(pair) => {
            Err(Decline::StepSizes { one: pair[0].via.action, other: pair[1].via.action })
        }
        None => Ok(descent),
    }
}

pub(crate) struct Family {
    pub(crate) puzzle: Puzzle,
    pub(crate) descent: Descent,
}

impl Family {
    pub(crate) fn find(
        &self,
        start: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        if !self.puzzle.hopeful_values().contains(&start) {
            return Ok(None);
        }
        let (top, target) = self.descent.ends(start);
        let runs = match Pairs::fill(self, top, target, observer)? {
            Some(pairs) => Some(pairs.runs(&self.descent, top, target)),
            None => search::cheapest_runs(self, top, target, observer)?,
        };
        Ok(runs.map(|runs| self.descent.route(start, runs)))
    }
}

impl Router for Family {
    fn route(&self, start: u64) -> Result<Option<Route>, Error> {
        self.find(start, &mut Silent)
    }
}
