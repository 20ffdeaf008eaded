//! The N that are harder than all before them.

use makeone_core::{Cost, Error, Puzzle, Strategy};

use rayon::prelude::*;

use crate::{auto, lattice, sweep};

/// Beyond the classic kind every N is tried, and every N may be a record.
const MAX_RANGE: u64 = 10_000_000;

/// Each N up to `last` that costs more than all before it, with its cost, under any puzzle.
///
/// N runs upward from the goal, or from the lower bound if no move leads down. An N that has no
/// route is passed over. `progress` is told how many more N are done. With −1 and one or two
/// small divisors it searches instead, and reaches any 64-bit `last` in seconds.
///
/// ```
/// let puzzle = makeone::Puzzle::parse("+1, -1, /3", 0)?;
/// let records = makeone::cost_records(&puzzle, 20, &|_| {})?;
/// assert_eq!(records, [(0, 0), (1, 1), (2, 2), (4, 3), (5, 4), (11, 5), (14, 6)]);
/// # Ok::<(), makeone::Error>(())
/// ```
pub fn cost_records(
    puzzle: &Puzzle,
    last: u64,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<Vec<(u64, Cost)>, Error> {
    if let Some(classic) = puzzle.classic() {
        if classic.divisors().len() <= 2 {
            return Ok(lattice::records(puzzle, last)?.into_iter().zip(0..).collect());
        }
        let stats = sweep::stats(puzzle, puzzle.goal()..=last, progress)?;
        return Ok(stats.records.iter().map(|record| (record.n, record.steps.into())).collect());
    }
    let starts = if puzzle.leads_down() { puzzle.goal() } else { *puzzle.bounds().start() }..=last;
    puzzle.check_starts(&starts, MAX_RANGE)?;

    let prepared = auto::Auto.prepare_puzzle(puzzle, starts.clone())?;
    let mut records: Vec<(u64, Cost)> = Vec::new();
    let round = (last - starts.start()).div_ceil(100).clamp(1, 1 << 16);
    for first in starts.step_by(round as usize) {
        let round = first..=first.saturating_add(round - 1).min(last);
        let costs = round.clone().into_par_iter().map(|n| prepared.cost(n));
        let costs = costs.collect::<Result<Vec<_>, _>>()?;
        progress(costs.len() as u64);
        for (n, cost) in round.zip(costs) {
            let dearest = records.last().map(|&(_, dearest)| dearest);
            records.extend(cost.filter(|_| cost > dearest).map(|cost| (n, cost)));
        }
    }
    Ok(records)
}
