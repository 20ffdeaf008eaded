//! The finder's results in the classic model's terms.

use std::ops::RangeInclusive;

use makeone_core::{Error, Path, Rules, Strategy};

use crate::finder::WIDEST_RANGE;
use crate::{Loss, Losses, Policy, find_losses};

/// An N on which greedy loses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counterexample {
    /// The value that both paths start from.
    pub n: u64,
    /// The path that greedy takes.
    pub greedy: Path,
    /// The first optimal path.
    pub optimal: Path,
    /// The index of greedy's first move that no optimal path takes.
    pub wrong_move_index: usize,
    /// The value that greedy should have moved to instead.
    pub better: u64,
}

/// What [`find_counterexamples`] found. Paths are built only when asked for.
pub struct Findings(Losses);

/// [`find_losses`] under classic rules. `exact` is prepared from the goal up.
pub fn find_counterexamples(
    policy: Policy,
    exact: &dyn Strategy,
    rules: &Rules,
    range: RangeInclusive<u64>,
    limit: usize,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<Findings, Error> {
    rules.check_range(&range, WIDEST_RANGE)?;
    find_losses(policy, exact, &rules.into(), range, limit, progress).map(Findings)
}

impl Findings {
    /// On how many N of the range the policy loses.
    pub fn count(&self) -> u64 {
        self.0.count()
    }

    /// The first losses, ascending.
    pub fn listed(&self) -> impl Iterator<Item = Result<Counterexample, Error>> + '_ {
        self.0.listed().map(|loss| counterexample(loss?))
    }

    /// The loss by the most steps, and of those the least N.
    pub fn worst(&self) -> Result<Option<Counterexample>, Error> {
        self.0.worst()?.map(counterexample).transpose()
    }
}

fn counterexample(loss: Loss) -> Result<Counterexample, Error> {
    let n = loss.n;
    let (greedy, turn) = loss.greedy.zip(loss.wrong_turn).ok_or(Error::NoPath { n })?;
    Ok(Counterexample {
        n,
        greedy: greedy.to_path(),
        optimal: loss.optimal.to_path(),
        wrong_move_index: turn.index as usize,
        better: turn.better,
    })
}
