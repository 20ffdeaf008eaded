//! Only the quotients of N: any 64-bit N in a microsecond, and [`huge`] N beyond.
//!
//! - **Idea:** subtracting only ever serves to reach the next multiple, since `d` subtractions
//!   before ÷d do what one does after it. So a path is a series of *jumps*, and
//!   `f(n) = min over d of (n mod d) + 1 + f(n div d)`. Only the values `N div (2^a·3^b)` occur.
//! - **Needs:** fixed moves that multiply or divide, but not both, with any steps, costs and bounds.
//! - **Cost:** O(log² N) time and memory for two divisors; the power is the number of divisors.
//! - **Tested:** by the verifier on every N up to a million, and against Dijkstra on random puzzles.
//!
//! Under classic rules the counts are worked out in `grid` for two divisors, and else in `memo`.
//! `family` takes every other puzzle.
//!
//! ```
//! use makeone_core::{Puzzle, Strategy};
//!
//! let route = makeone_lattice::Lattice.solve_puzzle(&Puzzle::default(), 10)?;
//! assert_eq!(route.unwrap().to_string(), "10 → 9 → 3 → 1");
//! # Ok::<(), makeone_core::Error>(())
//! ```
//!
//! The guide builds it up step by step, in [`docs/guide/6-jumps.md`][guide].
//!
//! [guide]: ../../../docs/guide/6-jumps.md

mod family;
mod grid;
pub mod huge;
mod memo;
mod records;
mod routes;
mod walk;

use std::ops::RangeInclusive;

pub use dashu_int::UBig;
use family::Family;
use family::table::{Table, regular_values};
use grid::Grid;
use makeone_core::support::Descent;
use makeone_core::{
    Algorithm, Cost, Decline, Error, Info, Observer, Puzzle, Route, Router, Silent,
};
use memo::Memo;
pub use records::records;
pub use routes::CheapestRoutes;

/// The jump recurrence over the quotients of N.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lattice;

impl Algorithm for Lattice {
    fn about(&self) -> Info {
        let idea = "Jump to the next multiple and divide, so that only quotients of N occur.";
        Info::new(family::NAME, idea, "O(log² N)", "O(log² N)").recursive()
    }

    fn needs(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        if puzzle.classic().is_some() { Ok(()) } else { Descent::of(puzzle).map(drop) }
    }

    fn find(
        &self,
        puzzle: &Puzzle,
        start: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        let Some(classic) = puzzle.classic() else {
            return Family::new(puzzle)?.find(start, observer);
        };
        Ok(match *classic.divisors() {
            _ if start < puzzle.goal() => None,
            [p, q] => {
                let mut grid = Grid::new(p, q, puzzle.goal());
                grid.fill(start, observer);
                Some(grid.route(start, observer))
            }
            _ => Some(Memo::new(classic, puzzle.goal()).route(start, observer)?),
        })
    }

    fn for_range(
        &self,
        puzzle: &Puzzle,
        starts: RangeInclusive<u64>,
    ) -> Result<Box<dyn Router>, Error> {
        if puzzle.classic().is_some() {
            return Ok(Box::new(Counting(puzzle.clone())));
        }
        let family = Family::new(puzzle)?;
        Ok(match regular_values(puzzle, &starts) {
            Some(regular) => Box::new(Table::new(family, &regular, *starts.end())?),
            None => Box::new(family),
        })
    }
}

impl Lattice {
    /// Whether it would fill one table for `starts`, although the moves lead both ways.
    pub fn fills_a_table(puzzle: &Puzzle, starts: &RangeInclusive<u64>) -> bool {
        regular_values(puzzle, starts).is_some()
    }
}

/// Under the classic kind, a count is had without walking the route.
struct Counting(Puzzle);

impl Router for Counting {
    fn route(&self, start: u64) -> Result<Option<Route>, Error> {
        Lattice.find(&self.0, start, &mut Silent)
    }

    fn cost(&self, start: u64) -> Result<Option<Cost>, Error> {
        let goal = self.0.goal();
        let Some(classic) = self.0.classic().filter(|_| start >= goal) else { return Ok(None) };
        match *classic.divisors() {
            [p, q] => Ok(Some(Grid::new(p, q, goal).fill(start, &mut Silent).into())),
            _ => Memo::new(classic, goal).cost(start),
        }
    }
}
