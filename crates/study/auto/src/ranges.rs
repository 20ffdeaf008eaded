//! When many starts are worth one table, or one search.

use std::ops::RangeInclusive;

use makeone_backtrack::Backtrack;
use makeone_core::{
    Algorithm, Cost, Error, Info, Observer, PreparedPuzzle, Puzzle, Route, Router, Strategy,
};
use makeone_lattice::Lattice;
use makeone_sweep::Sweep;

use crate::end::NAME;
use crate::from_goal::{FromGoal, Searched};
use crate::one_start;

/// The largest table that is filled unasked: 800 MB beyond the classic kind.
const MAX_CELLS: u64 = 50_000_000;
/// Where the moves depend on the value, more starts than this would take minutes one by one.
const MAX_STARTS_ALONE: u64 = 1_000_000;

/// The choice, as a strategy. Prepared for a range, it shares what work it can among the starts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Auto;

impl Algorithm for Auto {
    fn about(&self) -> Info {
        Info::new(NAME, "Choose a fast exact strategy.", "O(log² N)", "O(log² N)")
    }

    fn find(
        &self,
        puzzle: &Puzzle,
        start: u64,
        _: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        alone(puzzle, start)
    }

    fn for_range(
        &self,
        puzzle: &Puzzle,
        starts: RangeInclusive<u64>,
    ) -> Result<Box<dyn Router>, Error> {
        match plan(puzzle, &starts) {
            Plan::Sweep => Sweep.for_range(puzzle, starts),
            Plan::Table => Backtrack.for_range(puzzle, starts),
            Plan::Lattice => Lattice.for_range(puzzle, starts),
            Plan::Search => Ok(Box::new(Searched::new(puzzle, &starts, alone)?)),
            Plan::OneByOne => Ok(Box::new(OneByOne(puzzle.clone()))),
        }
    }
}

impl Auto {
    /// Whether one table or one search would answer `starts`.
    pub fn shares_the_work(puzzle: &Puzzle, starts: &RangeInclusive<u64>) -> bool {
        !matches!(plan(puzzle, starts), Plan::OneByOne)
    }
}

/// How a range is answered.
enum Plan {
    Sweep,
    Table,
    Lattice,
    Search,
    OneByOne,
}

fn plan(puzzle: &Puzzle, starts: &RangeInclusive<u64>) -> Plan {
    let feasible = puzzle.feasible_range();
    let ends =
        [*starts.start(), *starts.end()].map(|n| n.clamp(*feasible.start(), *feasible.end()));
    let values = ends[1].max(puzzle.goal()) - ends[0].min(puzzle.goal());
    let count = starts.end().saturating_sub(*starts.start());
    let pays = values / values_per_start(puzzle) < count;
    let has_an_order = Backtrack.needs(puzzle).is_ok();
    // A table that is too large refuses at once, which is better than such a wait.
    let has_no_other_way = !puzzle.has_fixed_moves() && count > MAX_STARTS_ALONE;
    let wants_a_table = pays && (values <= MAX_CELLS || has_no_other_way);

    if wants_a_table && puzzle.classic().is_none() && Sweep.needs(puzzle).is_ok() {
        Plan::Sweep
    } else if wants_a_table && has_an_order {
        Plan::Table
    } else if Lattice::fills_a_table(puzzle, starts) {
        Plan::Lattice
    } else if pays && !has_an_order && FromGoal::reaches(puzzle, starts) {
        Plan::Search
    } else {
        Plan::OneByOne
    }
}

/// One table or one search for those of `starts` that are near the goal, if they are so many that it
/// pays. It has room to spare for later ones.
pub fn for_batch(
    puzzle: &Puzzle,
    starts: &[u64],
) -> Option<(&'static dyn Strategy, PreparedPuzzle)> {
    const FEWEST_STARTS: u64 = 32;
    // The lattice's dense grid is as quick as a walk through a table.
    if puzzle.classic().is_some_and(|rules| rules.divisors().len() == 2) {
        return None;
    }
    let (goal, per_start) = (puzzle.goal(), values_per_start(puzzle));
    let distances = starts.iter().map(|start| start.abs_diff(goal));
    let near = distances.filter(|&distance| distance <= starts.len() as u64 * per_start);
    let count = near.clone().count() as u64;
    let farthest = near.max().filter(|&it| count >= FEWEST_STARTS.max(it / per_start))?;

    let reach = farthest + farthest / 4;
    let (low, high) = puzzle.feasible_range().into_inner();
    let range = goal.saturating_sub(reach).max(low)..=goal.saturating_add(reach).min(high);
    let strategy: &dyn Strategy = match Backtrack.accepts(puzzle) {
        Ok(()) if puzzle.classic().is_none() && Sweep.accepts(puzzle).is_ok() => &Sweep,
        Ok(()) => &Backtrack,
        Err(_) => &Auto,
    };
    Some((strategy, strategy.prepare_puzzle(puzzle, range).ok()?))
}

/// About how many values are worked out together in the time that one start takes by itself. A search
/// is far slower than a table, and so must cover its range closely to beat the lattice.
fn values_per_start(puzzle: &Puzzle) -> u64 {
    if Backtrack.accepts(puzzle).is_err() && Lattice.accepts(puzzle).is_ok() { 20 } else { 2000 }
}

fn alone(puzzle: &Puzzle, start: u64) -> Result<Option<Route>, Error> {
    Ok(one_start::route(puzzle, start)?.1)
}

struct OneByOne(Puzzle);

impl Router for OneByOne {
    fn route(&self, start: u64) -> Result<Option<Route>, Error> {
        alone(&self.0, start)
    }

    fn cost(&self, start: u64) -> Result<Option<Cost>, Error> {
        one_start::cost(&self.0, start)
    }
}
