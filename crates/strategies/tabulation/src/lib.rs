//! Bottom-up tabulation with a predecessor array: the standard answer.
//!
//! Here it is for the classic problem, as [`textbook`] has it:
//!
//! ```
#![doc = include_str!("textbook.rs")]
//!
//! assert_eq!(path(10), [10, 9, 3, 1]);
//! ```
//!
//! [`Tabulation`] is the same loop for any puzzle. It asks the puzzle for the moves and adds their
//! costs, and its cells are as narrow as those costs allow.
//!
//! - **Idea:** fill a table outward from the goal, so that the cells which `n` reads are final. The
//!   best of them is its *predecessor*: it comes before `n` in the table, and after it on the route.
//! - **Needs:** moves that all lead one way, at any costs.
//! - **Cost:** O(N) time, and five bytes a value under the classic rules.
//! - **Tested:** by the verifier on every N up to a million, and on random puzzles.
//!
//! ```
//! use makeone_core::{Puzzle, Strategy};
//!
//! let route = makeone_tabulation::Tabulation.solve_puzzle(&Puzzle::default(), 10)?;
//! assert_eq!(route.unwrap().to_string(), "10 → 9 → 3 → 1");
//! # Ok::<(), makeone_core::Error>(())
//! ```
//!
//! The guide builds it up step by step, in [`docs/guide/2-tables.md`][guide].
//!
//! [guide]: ../../../docs/guide/2-tables.md

mod counting;
mod predecessors;
/// The classic problem in plain Rust, with nothing of ours in it.
pub mod textbook;

use std::ops::RangeInclusive;

pub use counting::{
    count_combinations, count_combinations_modulo, count_routes, count_routes_modulo,
};
use makeone_core::support::{Cell, Width, table_router};
use makeone_core::{
    Algorithm, Decline, Error, Info, Moves, Observer, Puzzle, Route, Router, Silent, Work,
    specialize,
};
use makeone_structures::{CostTable, Costs, values_of_a_table};
use predecessors::Predecessors;

/// The recurrence: `n` costs the least, over its moves, of the move plus where it leads.
#[inline(never)]
fn fill<C: Cell>(
    puzzle: &Puzzle,
    values: &RangeInclusive<u64>,
    moves: &impl Moves,
    observer: &mut impl Observer,
) -> Result<Table, Error> {
    let mut costs = Costs::new(puzzle, values, C::ZERO)?;
    let mut predecessors = Predecessors::new(values)?;
    for n in costs.outward_from_the_goal() {
        observer.note(Work::Enter { n });
        let mut best = C::INFINITE;
        let mut predecessor = n;
        moves.each_in_order(n, |hop| {
            let cost = C::of(hop.cost) + costs.get(hop.next);
            observer.note(Work::Weigh { n, hop, cost: cost.cost() });
            // Strictly less, so that a tie keeps the earlier move.
            if cost < best {
                best = cost;
                predecessor = hop.next;
            }
        })?;
        costs.set(n, best);
        predecessors.set(n, predecessor);
        let next = (best < C::INFINITE).then_some(predecessor);
        observer.note(Work::Store { n, cost: best.cost(), next });
    }
    Ok(Table { costs: Box::new(costs), predecessors })
}

/// Walks from `start` to the goal, each time to the predecessor.
fn walk(table: &Table, puzzle: &Puzzle, start: u64, observer: &mut impl Observer) -> Route {
    let values = std::iter::successors(Some(start), |&n| {
        let next = (n != puzzle.goal()).then(|| table.predecessors.get(n))?;
        observer.note(Work::Follow { n, next });
        Some(next)
    });
    puzzle.route_through(start, values.skip(1))
}

struct Table {
    costs: Box<dyn CostTable>,
    predecessors: Predecessors,
}

fn filled_table(
    puzzle: &Puzzle,
    starts: &RangeInclusive<u64>,
    observer: &mut dyn Observer,
) -> Result<Table, Error> {
    let values = values_of_a_table(NAME, puzzle, starts, MAX_DISTANCE)?;
    let width = Width::for_a_table(puzzle, values.end() - values.start());
    observer.note(Work::Store { n: puzzle.goal(), cost: 0, next: None });
    let table = specialize!(puzzle, observer, width, |moves, observer, C| {
        fill::<C>(puzzle, &values, moves, observer)?
    });
    observer.note(Work::Hold { bytes: table.costs.bytes() + table.predecessors.bytes() });
    Ok(table)
}

/// Bottom-up tabulation with a predecessor array.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tabulation;

const NAME: &str = "tabulation";
/// Half a gigabyte, at five bytes a value.
const LARGEST_N: u64 = 100_000_000;
/// The same beyond the classic kind, where a value may take twenty bytes.
const MAX_DISTANCE: u64 = 25_000_000;

impl Algorithm for Tabulation {
    fn about(&self) -> Info {
        let idea = "Fill a table upward from the goal, noting each cell's predecessor.";
        Info::new(NAME, idea, "O(N)", "O(N)").up_to(LARGEST_N)
    }

    fn needs(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        puzzle.needs_a_topological_order()
    }

    fn find(
        &self,
        puzzle: &Puzzle,
        start: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        let table = filled_table(puzzle, &(start..=start), observer)?;
        Ok(table.costs.answer(start).map(|_| walk(&table, puzzle, start, observer)))
    }

    fn for_range(
        &self,
        puzzle: &Puzzle,
        starts: RangeInclusive<u64>,
    ) -> Result<Box<dyn Router>, Error> {
        let table = filled_table(puzzle, &starts, &mut Silent)?;
        let puzzle = puzzle.clone();
        let cost = |table: &Table, start| table.costs.answer(start);
        Ok(table_router(table, cost, move |table, start| walk(table, &puzzle, start, &mut Silent)))
    }
}
