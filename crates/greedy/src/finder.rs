//! The parallel search for the N on which a policy loses.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use makeone_core::{Error, Path, Prepared, Rules, Silent, Strategy};
use rayon::prelude::*;

use crate::{Policy, Walker};

/// Minutes of work for the cheapest policy.
const WIDEST_RANGE: u64 = 1_000_000_000;
const CHUNK: u64 = 4096;
/// How many chunks are searched before their results are merged, which bounds what is held.
const CHUNKS_PER_ROUND: u64 = 256;
/// Walks merge as they descend, so greedy's counts up to here are worked out only once.
const LARGEST_TAIL: u64 = 1 << 20;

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
pub struct Findings {
    walker: Walker,
    exact: Prepared,
    tally: Tally,
}

#[derive(Default)]
struct Tally {
    count: u64,
    first: Vec<u64>,
    /// The largest excess, then the least N.
    worst: Option<(u32, Reverse<u64>)>,
}

/// Holds `policy` against the `exact` strategy on every N of `range`, and keeps the first `limit`
/// losses. `exact` is prepared from the goal up. `progress` is told how many more N are done.
pub fn find_counterexamples(
    policy: Policy,
    exact: &dyn Strategy,
    rules: &Rules,
    range: RangeInclusive<u64>,
    limit: usize,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<Findings, Error> {
    rules.check_range(&range, WIDEST_RANGE)?;
    if !exact.info().is_exact() {
        return Err(Error::NotExact { strategy: exact.info().name().to_owned() });
    }
    let (from, to) = range.into_inner();
    let exact = exact.prepare(rules, rules.goal()..=to)?;
    let walker = Walker { policy, rules: rules.clone() };
    let tails = walker.counts_up_to((to - from + 1).min(LARGEST_TAIL));

    let losses_in = |chunk: u64| -> Result<Vec<(u64, u32)>, Error> {
        let first = from + chunk * CHUNK;
        let last = first.saturating_add(CHUNK - 1).min(to);
        let mut losses = Vec::new();
        for n in first..=last {
            let excess = walker.count(n, &tails).saturating_sub(exact.steps(n)?);
            losses.extend((excess > 0).then_some((n, excess)));
        }
        progress(last - first + 1);
        Ok(losses)
    };

    let mut tally = Tally::default();
    let chunks = (to - from) / CHUNK + 1;
    for start in (0..chunks).step_by(CHUNKS_PER_ROUND as usize) {
        let round = (start..chunks.min(start + CHUNKS_PER_ROUND)).into_par_iter().map(losses_in);
        for (n, excess) in round.collect::<Result<Vec<_>, _>>()?.into_iter().flatten() {
            tally.count += 1;
            tally.worst = tally.worst.max(Some((excess, Reverse(n))));
            if tally.first.len() < limit {
                tally.first.push(n);
            }
        }
    }
    Ok(Findings { walker, exact, tally })
}

impl Walker {
    /// Greedy's count for each of `0..=last`.
    fn counts_up_to(&self, last: u64) -> Vec<u32> {
        let goal = self.rules.goal();
        let choices = (goal + 1..last + 1).into_par_iter().map(|n| self.next(n));
        let mut counts = vec![0; goal as usize + 1];
        for next in choices.collect::<Vec<_>>() {
            counts.push(counts[next as usize] + 1);
        }
        counts
    }

    /// Greedy's count for `n`: walks down until `tails` knows the rest.
    fn count(&self, mut n: u64, tails: &[u32]) -> u32 {
        let mut steps = 0;
        while n >= tails.len() as u64 {
            n = self.next(n);
            steps += 1;
        }
        steps + tails[n as usize]
    }

    fn next(&self, n: u64) -> u64 {
        self.policy.choose(&self.rules, n, &mut Silent)
    }
}

impl Findings {
    /// On how many N of the range the policy loses.
    pub fn count(&self) -> u64 {
        self.tally.count
    }

    /// The first losses, ascending.
    pub fn listed(&self) -> impl Iterator<Item = Result<Counterexample, Error>> + '_ {
        self.tally.first.iter().map(|&n| self.describe(n))
    }

    /// The loss by the most steps, and of those the least N.
    pub fn worst(&self) -> Result<Option<Counterexample>, Error> {
        self.tally.worst.map(|(_, Reverse(n))| self.describe(n)).transpose()
    }

    fn describe(&self, n: u64) -> Result<Counterexample, Error> {
        let (greedy, optimal) = (self.walker.walk(n, &mut Silent), self.exact.path(n)?);
        let (mut wrong_move_index, mut better) = (0, n);
        for (index, (value, next)) in greedy.hops().enumerate() {
            let best = self.exact.path(value)?;
            if self.exact.steps(next)? >= best.steps() {
                (wrong_move_index, better) = (index, best.down()[1]);
                break;
            }
        }
        Ok(Counterexample { n, greedy, optimal, wrong_move_index, better })
    }
}
