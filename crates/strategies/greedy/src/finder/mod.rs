//! The parallel search for the starts on which a policy loses.

mod losses;
mod small_counts;

use std::cmp::Reverse;
use std::ops::RangeInclusive;

pub use losses::{Loss, LossGroups, Losses, WrongTurn};
use makeone_core::support::Descent;
use makeone_core::{BadInput, Cost, Error, INFINITE, Puzzle, Strategy};
use rayon::prelude::*;
use small_counts::SmallCounts;

use crate::named::Options;
use crate::policy::Policy;
use crate::varying::paid_table;

/// About a minute of work for the cheapest policy.
const MAX_RANGE: u64 = 1_000_000_000;
/// How many chunks are searched before their results are merged, which bounds what is held.
const CHUNKS_PER_ROUND: u64 = 256;

/// Holds `policy` against the `exact` strategy on every start of `starts`, and keeps the
/// first `limit` losses. `progress` is told how many more starts are done.
///
/// ```
/// use makeone_core::Puzzle;
/// use makeone_greedy::{Policy, find_losses};
///
/// let (puzzle, exact) = (Puzzle::parse("/2, -1, +1", 1)?, makeone_bfs::Bfs);
/// let policy: Policy = "/2; +1 if n % 4 = 3; -1".parse()?;
/// let losses = find_losses(&policy, &exact, &puzzle, 1..=100, 10, &|_| {})?;
/// assert_eq!(losses.listed().next().unwrap()?.n, 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn find_losses(
    policy: &Policy,
    exact: &dyn Strategy,
    puzzle: &Puzzle,
    starts: RangeInclusive<u64>,
    limit: usize,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<Losses, Error> {
    let losses = prepare(policy, exact, puzzle, &starts)?;
    if puzzle.classic().is_some()
        && !policy.is_written()
        && let Ok(descent) = Descent::of(puzzle)
    {
        let options = Options::new(policy, puzzle, descent, u64::MAX, puzzle.goal());
        let counts = SmallCounts::new(options, puzzle.goal(), starts.end() - starts.start() + 1)?;
        return search(losses, &starts, limit, progress, |_, n| Ok(counts.count(n).into()));
    }
    if let Some(table) = paid_table(policy, puzzle, &starts)? {
        let paid = |_: &Losses, n| Ok(table.answer(n).unwrap_or(INFINITE));
        return search(losses, &starts, limit, progress, paid);
    }
    let paid =
        |losses: &Losses, n| Ok(losses.greedy_route(n)?.map_or(INFINITE, |route| route.cost()));
    search(losses, &starts, limit, progress, paid)
}

fn prepare(
    inexact: &Policy,
    exact: &dyn Strategy,
    puzzle: &Puzzle,
    starts: &RangeInclusive<u64>,
) -> Result<Losses, Error> {
    puzzle.check_starts(starts, MAX_RANGE)?;
    if !exact.info().is_exact() {
        return Err(Error::BadInput(BadInput::NotExact {
            strategy: exact.info().name().to_owned(),
        }));
    }
    Ok(Losses {
        greedy: inexact.prepare_puzzle(puzzle, starts.clone())?,
        exact: exact.prepare_puzzle(puzzle, puzzle.values_on_the_way(starts))?,
        count: 0,
        first: Vec::new(),
        worst: None,
    })
}

/// Fills in `losses`. `paid` says what greedy pays from a start.
fn search(
    mut losses: Losses,
    starts: &RangeInclusive<u64>,
    limit: usize,
    progress: &(dyn Fn(u64) + Sync),
    paid: impl Fn(&Losses, u64) -> Result<Cost, Error> + Sync,
) -> Result<Losses, Error> {
    let (from, to) = (*starts.start(), *starts.end());
    let chunk_size = ((to - from) / CHUNKS_PER_ROUND).clamp(1, 4096);
    let chunks = (to - from) / chunk_size + 1;
    for round in (0..chunks).step_by(CHUNKS_PER_ROUND as usize) {
        let wanted = limit - losses.first.len();
        let search_chunk = |chunk: u64| {
            let first = from + chunk * chunk_size;
            let last = first.saturating_add(chunk_size - 1).min(to);
            let mut found = InChunk::default();
            found.first.try_reserve(wanted.min(chunk_size as usize))?;
            for n in first..=last {
                let Some(optimum) = losses.exact.cost(n)? else { continue };
                let excess = match paid(&losses, n)? {
                    INFINITE => INFINITE,
                    cost if cost > optimum => cost - optimum,
                    _ => continue,
                };
                found.count += 1;
                found.worst = found.worst.max(Some((excess, Reverse(n))));
                if found.first.len() < wanted {
                    found.first.push(n);
                }
            }
            progress(last - first + 1);
            Ok(found)
        };
        let round = (round..chunks.min(round + CHUNKS_PER_ROUND)).into_par_iter();
        for mut found in round.map(search_chunk).collect::<Result<Vec<_>, Error>>()? {
            losses.count += found.count;
            losses.worst = losses.worst.max(found.worst);
            found.first.truncate(limit - losses.first.len());
            losses.first.try_reserve(found.first.len())?;
            losses.first.append(&mut found.first);
        }
    }
    Ok(losses)
}

/// The losses in one chunk of starts. Most starts may lose, so each thread sums up its own.
#[derive(Default)]
struct InChunk {
    count: u64,
    first: Vec<u64>,
    /// How much too much greedy pays at most, and the least start on which it does.
    worst: Option<(Cost, Reverse<u64>)>,
}
