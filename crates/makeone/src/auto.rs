//! The choice among the strategies.

use std::ops::RangeInclusive;

use makeone_core::{Error, PreparedPuzzle, Puzzle, Route, Rules, Strategy};

use crate::{backtrack, bfs, dijkstra, lattice, sweep};

/// About how many cells of a table are filled in the time that one start takes by itself.
const CELLS_PER_START: u64 = 2000;
/// The largest table that is filled unasked beyond the classic kind: 800 MB.
const MOST_CELLS: u64 = 50_000_000;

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
    let first = one_start_at_a_time(puzzle);
    let gave_up = match first.solve_puzzle(puzzle, start) {
        Err(gave_up @ Error::GaveUp { .. }) => gave_up,
        answer => return Ok((first, answer?)),
    };
    // A table holds ten times as many values as a search. A search may pass fewer than the lattice.
    let others = [&backtrack::Backtrack, search_for(puzzle)];
    let mut untried = others.into_iter().filter(|other| other.info() != first.info());
    untried.find_map(|other| Some((other, other.solve_puzzle(puzzle, start).ok()?))).ok_or(gave_up)
}

/// An exact strategy for all of `starts`: a table where that pays, else one that takes them one at a
/// time.
pub fn auto_for_starts(puzzle: &Puzzle, starts: &RangeInclusive<u64>) -> &'static dyn Strategy {
    let on_the_way = puzzle.values_on_the_way(starts);
    let cells = on_the_way.end() - on_the_way.start();
    let table_pays = cells / CELLS_PER_START <= starts.end().saturating_sub(*starts.start());
    if table_pays && puzzle.rules().is_some() {
        &sweep::Sweep
    } else if table_pays && cells <= MOST_CELLS && backtrack::Backtrack.accepts(puzzle).is_ok() {
        &backtrack::Backtrack
    } else {
        one_start_at_a_time(puzzle)
    }
}

/// A table for those of `starts` that are near the goal, if they are so many that it pays. It has
/// room to spare for later ones.
pub fn auto_for_batch(
    puzzle: &Puzzle,
    starts: &[u64],
) -> Option<(&'static dyn Strategy, PreparedPuzzle)> {
    const FEWEST_STARTS: u64 = 32;
    // The lattice's dense grid is as quick as a walk through a table.
    if puzzle.rules().is_some_and(|rules| rules.divisors().len() == 2) {
        return None;
    }
    let goal = puzzle.goal();
    let distances = starts.iter().map(|start| start.abs_diff(goal));
    let near = distances.filter(|&distance| distance <= starts.len() as u64 * CELLS_PER_START);
    let count = near.clone().count() as u64;
    let farthest = near.max().filter(|&it| count >= FEWEST_STARTS.max(it / CELLS_PER_START))?;

    let reach = farthest + farthest / 4;
    let (low, high) = puzzle.hopeful_values().into_inner();
    let range = goal.saturating_sub(reach).max(low)..=goal.saturating_add(reach).min(high);
    let table = backtrack::Backtrack.prepare_puzzle(puzzle, range).ok()?;
    Some((&backtrack::Backtrack, table))
}

fn one_start_at_a_time(puzzle: &Puzzle) -> &'static dyn Strategy {
    if lattice::Lattice.accepts(puzzle).is_ok() { &lattice::Lattice } else { search_for(puzzle) }
}

fn search_for(puzzle: &Puzzle) -> &'static dyn Strategy {
    if bfs::Bfs.accepts(puzzle).is_ok() { &bfs::Bfs } else { &dijkstra::Dijkstra }
}
