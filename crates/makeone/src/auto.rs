//! The choice among the strategies: that of `makeone_auto`, with short cuts for the classic kind,
//! under which all exact strategies give the same path.

use std::ops::RangeInclusive;

use makeone_auto::Auto;
use makeone_core::{Cost, Error, PreparedPuzzle, Puzzle, Route, Rules, Strategy};

use crate::{bfs, lattice, sweep};

/// About how many cells the sweep fills in the time that one start takes by itself.
const CELLS_PER_START: u64 = 2000;

/// The fastest exact strategy for one `n`. All give the same path, so the choice shows only in the
/// time. The thresholds are where the curves cross in `cargo bench -- scaling/auto`.
pub fn auto(rules: &Rules, n: u64) -> &'static dyn Strategy {
    match (rules.divisors().len(), n) {
        // Vectors fill the whole table sooner than its few quotients are hashed.
        (3 | 4, 101..=20_000) => &sweep::Sweep,
        // So many divisors put the goal only a few levels away, and the search stops there.
        (5.., 101..=20_000_000) => &bfs::Bfs,
        _ => &lattice::Lattice,
    }
}

/// A cheapest route from `start`, with the strategy that found it. If one strategy gives up, the
/// next that applies has its turn.
pub fn auto_route(
    puzzle: &Puzzle,
    start: u64,
) -> Result<(&'static dyn Strategy, Option<Route>), Error> {
    if let Some(rules) = puzzle.rules() {
        let strategy = auto(rules, start);
        return Ok((strategy, strategy.solve_puzzle(puzzle, start)?));
    }
    makeone_auto::route(puzzle, start)
}

/// The cost of that route, which may be quicker to find.
#[doc(hidden)]
pub fn auto_cost(puzzle: &Puzzle, start: u64) -> Result<Option<Cost>, Error> {
    match puzzle.rules() {
        Some(rules) => auto(rules, start).prepare_puzzle(puzzle, start..=start)?.cost(start),
        None => makeone_auto::cost(puzzle, start),
    }
}

/// An exact strategy for all of `starts`. It fills one table, or makes one search from the goal,
/// where that pays.
pub fn auto_for_starts(puzzle: &Puzzle, starts: &RangeInclusive<u64>) -> &'static dyn Strategy {
    let table_pays = starts.end() / CELLS_PER_START <= starts.end().saturating_sub(*starts.start());
    match puzzle.rules() {
        Some(_) if table_pays => &sweep::Sweep,
        Some(_) => &lattice::Lattice,
        None => &Auto,
    }
}

/// One table or one search for those of `starts` that are near the goal, if they are so many that it
/// pays. It has room to spare for later ones.
pub fn auto_for_batch(
    puzzle: &Puzzle,
    starts: &[u64],
) -> Option<(&'static dyn Strategy, PreparedPuzzle)> {
    makeone_auto::for_batch(puzzle, starts)
}
