//! The fewest moves from N to 1 by −1, ÷2 and ÷3, and the path: Baekjoon's "Make it 1", or read
//! upward, the "Primitive Calculator".
//!
//! ```
//! use makeone::{Puzzle, Strategy};
//!
//! let route = makeone::solve_puzzle(&Puzzle::default(), 10)?.expect("1 can be reached");
//! assert_eq!(route.to_string(), "10 → 9 → 3 → 1");
//!
//! // A chosen strategy, whose table is filled once for many questions.
//! let puzzle = Puzzle::parse("-1, /2, /3, /5", 1)?;
//! let table = makeone::tabulation::Tabulation.prepare_puzzle(&puzzle, 1..=1000)?;
//! assert_eq!(table.cost(26)?, Some(3));
//! # Ok::<(), makeone::Error>(())
//! ```
//!
//! A [`Puzzle`] has any moves, costs, goal and bounds, and its answer is a [`Route`]:
//!
//! ```
//! use makeone::{Puzzle, Strategy};
//!
//! // Step either way for 1, or double for nothing.
//! let puzzle = Puzzle::parse("-1, +1, *2:0", 17)?;
//! let route = makeone::solve_puzzle(&puzzle, 5)?.expect("17 can be reached");
//! assert_eq!((route.cost(), route.end()), (2, Some(17)));
//!
//! // A strategy whose idea does not work here says why.
//! let reason = makeone::bfs::Bfs.accepts(&puzzle).unwrap_err();
//! assert!(reason.to_string().ends_with("the first arrival need not be the cheapest"));
//!
//! // "Unreachable" is an answer, and is given only when it is certain.
//! assert_eq!(makeone::solve_puzzle(&Puzzle::parse("*2, *10+1", 42)?, 4)?, None);
//! # Ok::<(), makeone::Error>(())
//! ```
//!
//! Values are 64 bits wide. For N of up to 10,000 digits, see [`lattice::huge`].
//!
//! To check and time a plain function of your own, make it a [`Solution`]. Each approach is a crate of
//! its own, written to be read. To write another, implement
//! [`Algorithm`] and hand it to a [`verify::Verifier`] or a [`compare::Comparison`].

pub use makeone_core::{
    Action, Algorithm, BadInput, Classic, Condition, Cost, Decline, Direction, Error, Factors, Hop,
    INFINITE, Info, Limit, MoveKind, Moves, NumberSet, Observer, PreparedPuzzle, PricedMove,
    Puzzle, Relation, Route, Router, Rule, Run, Shape, Silent, Strategy, Work, parse_moves,
    specialize, text, try_table,
};
pub use makeone_strategies::*;
pub use {
    makeone_auto as auto, makeone_compare as compare, makeone_prove as prove,
    makeone_verify as verify,
};

/// Helpers and data structures for the author of a strategy.
pub mod support {
    pub use makeone_core::support::*;
    pub use makeone_structures::*;
}

mod cheapest;
mod from_a_start;
#[cfg(doctest)]
mod guide;
mod records;
mod routes;
mod solution;

pub use cheapest::cheapest_routes;
pub use from_a_start::turned_round;
pub use records::cost_records;
pub use routes::{all_routes, count_combinations, count_routes};
pub use solution::{Checked, Count, Solution, SolutionError};

/// A cheapest route from `start`, or None if the goal is unreachable. A search that runs out of
/// room is [`Error::GaveUp`].
pub fn solve_puzzle(puzzle: &Puzzle, start: u64) -> Result<Option<Route>, Error> {
    Ok(auto::route(puzzle, start)?.1)
}
