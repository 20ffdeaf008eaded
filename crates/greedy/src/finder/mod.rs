//! The parallel search for the starts on which a policy loses.

mod losses;
mod tails;

use std::cmp::Reverse;
use std::ops::RangeInclusive;

pub use losses::{Loss, Losses, WrongTurn};
use makeone_core::{Cost, Error, INFINITE, Puzzle, Strategy};
use rayon::prelude::*;
use tails::Tails;

use crate::policy::Walker;
use crate::{Greedy, Policy};

/// Minutes of work for the cheapest policy.
pub(crate) const WIDEST_RANGE: u64 = 1_000_000_000;
/// How many chunks are searched before their results are merged, which bounds what is held.
const CHUNKS_PER_ROUND: u64 = 256;

/// Holds `policy` against the `exact` strategy on every start of `starts`, and keeps the first
/// `limit` losses. `progress` is told how many more starts are done.
pub fn find_losses(
    policy: Policy,
    exact: &dyn Strategy,
    puzzle: &Puzzle,
    starts: RangeInclusive<u64>,
    limit: usize,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<Losses, Error> {
    puzzle.check_starts(&starts, WIDEST_RANGE)?;
    if !exact.info().is_exact() {
        return Err(Error::NotExact { strategy: exact.info().name().to_owned() });
    }
    let (from, to) = (*starts.start(), *starts.end());
    let mut losses = Losses {
        greedy: Greedy::new(policy).prepare_puzzle(puzzle, starts.clone())?,
        exact: exact.prepare_puzzle(puzzle, puzzle.values_on_the_way(&starts))?,
        count: 0,
        first: Vec::new(),
        worst: None,
    };
    let walker = puzzle.rules().map(|rules| Walker { policy, rules: rules.clone() });
    let tails = walker.map(|walker| Tails::new(walker, to - from + 1));

    let chunk_size = ((to - from) / CHUNKS_PER_ROUND).clamp(1, 4096);
    let chunks = (to - from) / chunk_size + 1;
    for round in (0..chunks).step_by(CHUNKS_PER_ROUND as usize) {
        let search_chunk = |chunk: u64| {
            let first = from + chunk * chunk_size;
            let last = first.saturating_add(chunk_size - 1).min(to);
            let found = excesses(&losses, tails.as_ref(), first..=last);
            progress(last - first + 1);
            found
        };
        let round = (round..chunks.min(round + CHUNKS_PER_ROUND)).into_par_iter();
        let found: Vec<_> = round.map(search_chunk).collect::<Result<_, _>>()?;
        for (n, excess) in found.into_iter().flatten() {
            losses.count += 1;
            losses.worst = losses.worst.max(Some((excess, Reverse(n))));
            if losses.first.len() < limit {
                losses.first.push(n);
            }
        }
    }
    Ok(losses)
}

/// Each start on which greedy loses, with how much too much it pays.
fn excesses(
    losses: &Losses,
    tails: Option<&Tails>,
    starts: RangeInclusive<u64>,
) -> Result<Vec<(u64, Cost)>, Error> {
    let mut found = Vec::new();
    for n in starts {
        let Some(least) = losses.exact.cost(n)? else { continue };
        let excess = match tails {
            Some(tails) => Cost::from(tails.count(n)).saturating_sub(least),
            None => losses.greedy_route(n)?.map_or(INFINITE, |r| r.cost().saturating_sub(least)),
        };
        if excess > 0 {
            found.push((n, excess));
        }
    }
    Ok(found)
}
