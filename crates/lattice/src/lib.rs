//! Only the quotients of N: any 64-bit N in a microsecond, and [`huge`] N beyond.
//!
//! **Idea.** Subtracting only ever serves to reach the next multiple: to subtract `d` more and then
//! divide by `d` is slower than to divide and then subtract one. So a path is a series of *jumps*,
//! each `n mod d` subtractions and a division:
//!
//! ```text
//! f(n) = min over d of (n mod d) + 1 + f(n div d)
//! ```
//!
//! Quotients of quotients are quotients, so only the values `N div (2^a·3^b)` ever occur.
//!
//! **Invariant.** Each cell holds the fewest moves from its quotient. Among equally good jumps, the
//! first path takes the one with the most subtractions, then the smallest divisor.
//!
//! **Cost.** O(log² N) time and memory for two divisors; the power is the number of divisors.
//!
//! **Choose it** for any single N. Beyond the classic kind it takes any costs and bounds, if the
//! scalings all multiply or all divide, and the steps have one size.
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
mod strategy;

use std::cmp::Reverse;

pub use dashu_int::UBig;
use grid::Grid;
use makeone_core::{Error, Event, Observer, Path, Rules, Silent, Solver};
use memo::Memo;
pub use paths::OptimalPaths;
pub use records::records;
pub use routes::CheapestRoutes;
pub use strategy::Lattice;

const NAME: &str = "lattice";

/// The count that stands at a quotient of 0. Below a divisor, `n` can only subtract its way to the
/// goal, and this value makes the jump's cost, `n + 1 + f(0)`, come out at just that.
fn count_at_zero(goal: u64) -> i32 {
    -1 - goal as i32
}

/// Builds the first optimal path. `choose` is told the value in hand, and returns the divisor to
/// jump by.
fn walk(start: u64, goal: u64, mut choose: impl FnMut(u64) -> u64) -> Path {
    let mut path = Path::starting_at(start);
    while path.end() != goal {
        let n = path.end();
        let divisor = choose(n);
        path.extend(((n - n % divisor).max(goal)..n).rev());
        path.extend((n >= divisor).then_some(n / divisor));
    }
    path
}

/// The rank of a jump that subtracts `remainder` times and lands `onward` moves from the goal.
/// The first optimal path takes the first jump of least rank.
fn rank(remainder: u64, onward: i32) -> (i32, Reverse<u64>) {
    (remainder as i32 + onward, Reverse(remainder))
}

struct Jumps {
    rules: Rules,
}

impl Jumps {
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

impl Solver for Jumps {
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
