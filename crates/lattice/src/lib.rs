//! Only the quotients of N: any 64-bit N in a microsecond, and [`huge`] N beyond.
//!
//! - **Idea:** subtracting only ever serves to reach the next multiple, since `d` subtractions
//!   before ÷d do what one does after it. So a path is a series of *jumps*, and
//!   `f(n) = min over d of (n mod d) + 1 + f(n div d)`. Only the values `N div (2^a·3^b)` occur.
//! - **Needs:** multiplications or divisions, but not both, with any steps, costs and bounds.
//! - **Cost:** O(log² N) time and memory for two divisors; the power is the number of divisors.
//! - **Tested:** by the verifier on every N up to a million, and against Dijkstra on random puzzles.
//!
//! Under classic rules the counts are worked out in `grid` for two divisors, and else in `memo`.
//! `family` takes every other puzzle.
//!
//! ```
//! # use std::collections::HashMap;
//! # use makeone_core::{Rules, Strategy};
//! fn fewest(n: u64, cache: &mut HashMap<u64, u64>) -> u64 {
//!     if n < 3 { return n - 1; }
//!     if let Some(&steps) = cache.get(&n) { return steps; }
//!     let by_two = n % 2 + 1 + fewest(n / 2, cache);
//!     let by_three = n % 3 + 1 + fewest(n / 3, cache);
//!     cache.insert(n, by_two.min(by_three));
//!     by_two.min(by_three)
//! }
//!
//! // The strategy gives the same count, with a grid in place of the map.
//! let path = makeone_lattice::Lattice.solve(&Rules::default(), u64::MAX)?;
//! assert_eq!(u64::from(path.steps()), fewest(u64::MAX, &mut HashMap::new()));
//! # Ok::<(), makeone_core::Error>(())
//! ```

mod family;
mod grid;
pub mod huge;
mod memo;
mod paths;
mod records;
mod routes;
mod walk;

pub use dashu_int::UBig;
use family::Family;
use grid::Grid;
use makeone_core::support::{Descent, StackMeter};
use makeone_core::{
    Decline, Error, Event, Info, Observer, Path, Puzzle, PuzzleTask, Route, Router, Rules, Silent,
    Solver, Strategy, Task, Work,
};
use memo::Memo;
pub use paths::OptimalPaths;
pub use records::records;
pub use routes::CheapestRoutes;

/// The lattice under classic rules.
struct Classic {
    rules: Rules,
}

impl Classic {
    fn find(&self, n: u64, observer: &mut (impl Observer + ?Sized)) -> Result<Path, Error> {
        let path = match self.rules.divisors() {
            [p, q] => {
                let mut grid = Grid::new(p.get(), q.get(), self.rules.goal());
                grid.fill(n, observer);
                grid.path(n)
            }
            _ => Memo::new(&self.rules).path(n, observer)?,
        };
        path.hops().for_each(|(n, next)| observer.on(Event::Follow { n, next }));
        Ok(path)
    }
}

impl Solver for Classic {
    fn path(&self, n: u64) -> Result<Path, Error> {
        self.find(n, &mut Silent)
    }

    fn steps(&self, n: u64) -> Result<u32, Error> {
        Ok(match self.rules.divisors() {
            [p, q] => Grid::new(p.get(), q.get(), self.rules.goal()).fill(n, &mut Silent),
            _ => Memo::new(&self.rules).steps(n)?,
        })
    }
}

/// The jump recurrence over the quotients of N.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lattice;

/// The lattice under any other puzzle.
#[derive(Clone)]
struct General;

impl General {
    fn family(puzzle: &Puzzle) -> Result<Family, Error> {
        Family::new(puzzle).map_err(|reason| Lattice.info().declines(&reason))
    }
}

impl makeone_core::Algorithm for General {
    fn about(&self) -> Info {
        Lattice.info()
    }

    fn find(
        &self,
        puzzle: &Puzzle,
        start: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Route>, Error> {
        Self::family(puzzle)?.find(start, observer)
    }

    fn for_range(
        &self,
        puzzle: &Puzzle,
        _: std::ops::RangeInclusive<u64>,
    ) -> Result<Box<dyn Router>, Error> {
        Ok(Box::new(Self::family(puzzle)?))
    }
}

impl Strategy for Lattice {
    fn info(&self) -> Info {
        let idea = "Jump to the next multiple and divide, so that only quotients of N occur.";
        Info::new(family::NAME, idea, "O(log² N)", "O(log² N)")
    }

    fn build(&self, task: &Task) -> Result<Box<dyn Solver>, Error> {
        Ok(Box::new(Classic { rules: task.rules().clone() }))
    }

    fn observe(&self, task: &Task, observer: &mut dyn Observer) -> Result<Path, Error> {
        if let [p, q] = task.rules().divisors() {
            let mut grid = Grid::new(p.get(), q.get(), task.rules().goal());
            grid.fill(task.last(), &mut Silent);
            grid.report(task.last(), observer);
        }
        let jumps = Classic { rules: task.rules().clone() };
        let mut stack = StackMeter::default();
        jumps.find(task.last(), &mut stack)?;
        observer.note(Work::Hold { bytes: stack.bytes() });
        jumps.find(task.last(), observer)
    }

    fn accepts(&self, puzzle: &Puzzle) -> Result<(), Decline> {
        Descent::of(puzzle).map(drop)
    }

    fn build_puzzle(&self, task: &PuzzleTask) -> Result<Box<dyn Router>, Error> {
        match task.puzzle().rules() {
            Some(_) => task.build_as_classic(self),
            None => General.build_puzzle(task),
        }
    }

    fn observe_puzzle(
        &self,
        task: &PuzzleTask,
        observer: &mut dyn Observer,
    ) -> Result<Option<Route>, Error> {
        match task.puzzle().rules() {
            Some(_) => task.observe_as_classic(self, observer),
            None => General.observe_puzzle(task, observer),
        }
    }
}
