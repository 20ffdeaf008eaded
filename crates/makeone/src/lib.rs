//! The fewest moves from N to 1 by −1, ÷2 and ÷3, and the path: Baekjoon's "Make it 1", or read
//! upward, the "Primitive Calculator".
//!
//! ```
//! use makeone::{Rules, Strategy};
//!
//! let path = makeone::solve(&Rules::default(), 10)?;
//! assert_eq!(path.steps(), 3);
//! assert_eq!(path.to_string(), "10 → 9 → 3 → 1");
//!
//! // Other rules and a chosen strategy, whose table is filled once for many questions.
//! let rules = Rules::new(&[2, 3, 5], 1)?;
//! let table = makeone::tabulation::Tabulation.prepare(&rules, 1..=1000)?;
//! assert_eq!(table.steps(26)?, 3);
//! assert!(table.path(26)?.up().eq([1, 5, 25, 26]));
//! # Ok::<(), makeone::Error>(())
//! ```
//!
//! Each approach is a crate of its own, written to be read. To write another, implement
//! [`Strategy`] and hand it to the [`verify::Verifier`].

pub use makeone_core::{
    Divisor, Error, Event, Info, Move, Observer, Path, Prepared, Rules, Silent, Solver, Strategy,
    Task, try_table,
};
pub use {
    makeone_backtrack as backtrack, makeone_bfs as bfs, makeone_greedy as greedy,
    makeone_lattice as lattice, makeone_memoized as memoized, makeone_sweep as sweep,
    makeone_tabulation as tabulation, makeone_verify as verify,
};

mod strategies;

pub use strategies::{auto, strategies, strategy};

/// The first optimal path from `n`, by the fastest strategy.
pub fn solve(rules: &Rules, n: u64) -> Result<Path, Error> {
    auto(rules, n).solve(rules, n)
}

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct ReadmeExamples;
