//! A table of costs alone, from which the route is rebuilt by walking back through it.
//!
//! - **Idea:** a predecessor array says nothing that the costs do not. A move is optimal exactly
//!   when its cost and the cell that it leads to add up to the cell in hand. So this "backtracking"
//!   is no search, and never undoes a choice; `deepening` is the kind that does.
//! - **Needs:** moves that all lead one way, at any costs.
//! - **Cost:** O(N) time, and one byte a value under the classic rules.
//! - **Tested:** by the verifier on every N up to a million, and on random puzzles.
//!
//! ```
//! use makeone_core::{Puzzle, Strategy};
//!
//! let route = makeone_backtrack::Backtrack.solve_puzzle(&Puzzle::default(), 10)?;
//! assert_eq!(route.unwrap().to_string(), "10 → 9 → 3 → 1");
//! # Ok::<(), makeone_core::Error>(())
//! ```
//!
//! The guide builds it up step by step, in [`docs/guide/2-tables.md`][guide].
//!
//! [guide]: ../../../docs/guide/2-tables.md

use std::ops::RangeInclusive;

use makeone_core::support::{Cell, CostTable, Costs, table_router, values_of_a_table};
use makeone_core::{
    Algorithm, Decline, Error, INFINITE, Info, Observer, Puzzle, Route, Router, Silent, Work,
    with_cells,
};

/// The recurrence, as in tabulation, but with no note of which move won.
fn fill(costs: &mut Costs<impl Cell>, puzzle: &Puzzle, observer: &mut impl Observer) {
    observer.note(Work::Store { n: puzzle.goal(), cost: 0, next: None });

    for n in costs.outward_from_the_goal() {
        observer.note(Work::Enter { n });
        let mut best = INFINITE;
        puzzle.each_move(n, |hop| {
            let cost = hop.cost + costs.get(hop.next);
            observer.note(Work::Weigh { n, hop, cost });
            if cost < best {
                best = cost;
            }
        });
        costs.set(n, best);
        observer.note(Work::Store { n, cost: best, next: None });
    }
}

/// Walks from `start` to the goal, each time by the first move that fits the costs.
fn walk(costs: &CostTable, puzzle: &Puzzle, start: u64, observer: &mut impl Observer) -> Route {
    let mut route = Route::starting_at(start);
    let mut n = start;
    while n != puzzle.goal() {
        // The cell's cost came from one of these moves, so one of them fits.
        for hop in puzzle.moves_from(n) {
            let fits = hop.cost + costs.get(hop.next) == costs.get(n);
            observer.note(Work::Test { n, hop, fits });
            if fits {
                observer.note(Work::Follow { n, next: hop.next });
                route.push(hop);
                n = hop.next;
                break;
            }
        }
    }
    route
}

fn filled_table(
    puzzle: &Puzzle,
    starts: &RangeInclusive<u64>,
    observer: &mut impl Observer,
) -> Result<CostTable, Error> {
    let mut costs = CostTable::new(puzzle, values_of_a_table(NAME, puzzle, starts, FARTHEST)?)?;
    with_cells!(&mut costs, cells => fill(cells, puzzle, observer));
    observer.note(Work::Hold { bytes: costs.bytes() });
    Ok(costs)
}

/// A table of costs alone, from which the route is rebuilt.
#[derive(Clone, Copy, Debug, Default)]
pub struct Backtrack;

const NAME: &str = "backtrack";
/// One gigabyte, at one byte a value.
const LARGEST_N: u64 = 1_000_000_000;
/// Beyond the classic kind a value may take sixteen bytes, so this is 800 MB.
const FARTHEST: u64 = 50_000_000;

impl Algorithm for Backtrack {
    fn about(&self) -> Info {
        let idea = "Fill a table of counts alone, then find the path in it.";
        Info::new(NAME, idea, "O(N)", "O(N)").up_to(LARGEST_N)
    }

    fn needs(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        puzzle.needs_an_order()
    }

    fn find(
        &self,
        puzzle: &Puzzle,
        start: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        let table = filled_table(puzzle, &(start..=start), observer)?;
        Ok(table.answer(start).map(|_| walk(&table, puzzle, start, observer)))
    }

    fn for_range(
        &self,
        puzzle: &Puzzle,
        starts: RangeInclusive<u64>,
    ) -> Result<Box<dyn Router>, Error> {
        let table = filled_table(puzzle, &starts, &mut Silent)?;
        let puzzle = puzzle.clone();
        Ok(table_router(table, CostTable::answer, move |table, start| {
            walk(table, &puzzle, start, &mut Silent)
        }))
    }
}
