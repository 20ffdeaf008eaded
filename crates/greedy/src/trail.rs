//! Greedy's moves so far, kept as runs so that a billion steps take no time.

use std::collections::HashSet;

use makeone_core::support::{Descent, Step};
use makeone_core::{Error, PricedMove};

const NAME: &str = "greedy";
/// A real descent has a few runs for each bit. Far more are steps that hop about the target.
const MOST_RUNS: usize = 1_000_000;

pub(crate) struct Trail {
    runs: Vec<(PricedMove, u64)>,
    met: HashSet<u64>,
}

impl Trail {
    pub(crate) fn new(start: u64) -> Self {
        Self { runs: Vec::new(), met: HashSet::from([start]) }
    }

    /// Adds a run that ends at `next`, and returns that. From a value that it has met, greedy would
    /// only do the same again.
    pub(crate) fn add(&mut self, via: PricedMove, times: u64, next: u64) -> Result<u64, Error> {
        if !self.met.insert(next) {
            return Err(stuck_at(next));
        }
        if self.runs.len() == MOST_RUNS {
            return Err(Error::GaveUp { strategy: NAME.into(), states: MOST_RUNS as u64 });
        }
        self.runs.push((via, times));
        Ok(next)
    }

    pub(crate) fn into_runs(self) -> Vec<(PricedMove, u64)> {
        self.runs
    }
}

pub(crate) fn stuck_at(at: u64) -> Error {
    Error::Stuck { strategy: NAME.into(), at }
}

pub(crate) fn leads_toward(step: &Step, n: u64, target: u64) -> bool {
    (step.size > 0) == (target > n)
}

/// How often greedy repeats `step` from `n`: until it meets a bound, reaches or passes the target,
/// or can divide.
pub(crate) fn steps_until_a_choice(descent: &Descent, step: &Step, n: u64, target: u64) -> u64 {
    let mut times = descent.room_for(step, n);
    if leads_toward(step, n, target) {
        times = times.min(n.abs_diff(target).div_ceil(step.size.unsigned_abs() as u64));
    } else if descent.steps.iter().any(|other| leads_toward(other, n, target)) {
        // One step back may make room for the step toward the target.
        times = 1;
    }
    if n > target {
        let walks = descent.shrinks.iter().filter_map(|s| descent.walks_to(s, step, n).next());
        times = walks.fold(times, u64::min);
    }
    times
}
