//! A table of costs alone, from which the route is rebuilt by walking back through it.
//!
//! Here it is for the classic problem, as [`textbook`] has it:
//!
//! ```
#![doc = include_str!("textbook.rs")]
//!
//! assert_eq!(path(10), [10, 9, 3, 1]);
//! ```
//!
//! [`Backtrack`] is the same two loops for any puzzle. They ask the puzzle for the moves and add their
//! costs, and the cells are as narrow as those costs allow.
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

/// The classic problem in plain Rust, with nothing of ours in it.
#[expect(clippy::manual_is_multiple_of, reason = "`%` reads the same in every language")]
pub mod textbook;

use std::ops::RangeInclusive;

use makeone_core::support::{Cell, Width, table_router};
use makeone_core::{
    Algorithm, Decline, Error, Info, Moves, Observer, Puzzle, Route, Router, Silent, Work,
    specialize,
};
use makeone_structures::{CostTable, Costs, values_of_a_table};

/// The recurrence, as in tabulation, but with no note of which move won.
#[inline(never)]
fn fill<C: Cell>(
    puzzle: &Puzzle,
    values: &RangeInclusive<u64>,
    moves: &impl Moves,
    observer: &mut impl Observer,
) -> Result<Costs<C>, Error> {
    let mut costs = Costs::new(puzzle, values, C::ZERO)?;
    for n in costs.outward_from_the_goal() {
        observer.note(Work::Enter { n });
        let mut best = C::INFINITE;
        moves.each_in_order(n, |hop| {
            let cost = C::of(hop.cost) + costs.get(hop.next);
            observer.note(Work::Weigh { n, hop, cost: cost.cost() });
            best = best.min(cost);
        })?;
        costs.set(n, best);
        observer.note(Work::Store { n, cost: best.cost(), next: None });
    }
    Ok(costs)
}

/// Walks from `start` to the goal, each time by the first move that fits the costs.
fn walk(
    costs: &(impl CostTable + ?Sized),
    moves: &impl Moves,
    (start, goal): (u64, u64),
    observer: &mut impl Observer,
) -> Option<Route> {
    let mut route = Route::starting_at(start);
    let mut n = start;
    let mut cost_left = costs.answer(start)?;
    while n != goal {
        // The cell's cost came from one of these moves, so one of them fits.
        let hop = moves.find(
            n,
            #[inline(always)]
            |hop| {
                let fits = costs.answer(hop.next).is_some_and(|rest| hop.cost + rest == cost_left);
                observer.note(Work::Test { n, hop, fits });
                fits
            },
        )?;
        observer.note(Work::Follow { n, next: hop.next });
        route.push(hop);
        n = hop.next;
        cost_left -= hop.cost;
    }
    Some(route)
}

/// The table for `starts`, and if that is one start alone, its route.
fn filled_table(
    puzzle: &Puzzle,
    starts: &RangeInclusive<u64>,
    observer: &mut dyn Observer,
) -> Result<(Box<dyn CostTable>, Option<Route>), Error> {
    let values = values_of_a_table(NAME, puzzle, starts, MAX_DISTANCE)?;
    let width = Width::for_a_table(puzzle, values.end() - values.start());
    let ends = (starts.start() == starts.end()).then_some((*starts.start(), puzzle.goal()));
    observer.note(Work::Store { n: puzzle.goal(), cost: 0, next: None });
    specialize!(puzzle, observer, width, |moves, observer, C| {
        let costs = fill::<C>(puzzle, &values, moves, observer)?;
        observer.note(Work::Hold { bytes: costs.bytes() });
        let route = ends.and_then(|ends| walk(&costs, moves, ends, observer));
        Ok((Box::new(costs), route))
    })
}

/// A table of costs alone, from which the route is rebuilt.
#[derive(Clone, Copy, Debug, Default)]
pub struct Backtrack;

const NAME: &str = "backtrack";
/// One gigabyte, at one byte a value.
const LARGEST_N: u64 = 1_000_000_000;
/// Beyond the classic kind a value may take sixteen bytes, so this is 800 MB.
const MAX_DISTANCE: u64 = 50_000_000;

impl Algorithm for Backtrack {
    fn about(&self) -> Info {
        let idea = "Fill a table of counts alone, then find the path in it.";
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
        let (_, route) = filled_table(puzzle, &(start..=start), observer)?;
        Ok(route)
    }

    fn for_range(
        &self,
        puzzle: &Puzzle,
        starts: RangeInclusive<u64>,
    ) -> Result<Box<dyn Router>, Error> {
        let (table, _) = filled_table(puzzle, &starts, &mut Silent)?;
        let puzzle = puzzle.clone();
        Ok(table_router(
            table,
            |table, start| table.answer(start),
            move |table, start| walk(&**table, &puzzle, (start, puzzle.goal()), &mut Silent),
        ))
    }
}
