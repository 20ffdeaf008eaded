//! What every makeone strategy shares. Nothing here solves the problem.
//!
//! An [`Algorithm`] is given a [`Puzzle`] and a start. It returns a [`Route`], and may report its
//! [`Work`] on the way. The tools call it as a [`Strategy`].
//!
//! A move has several names, by how much is known of it:
//!
//! | type | example |
//! |---|---|
//! | [`Action`] | ÷2 |
//! | [`PricedMove`] | ÷2, at a cost of 3 |
//! | [`Hop`] | that move made from 10, which lands on 5 |
//! | [`Run`] | that move, four times in a row |
//! | [`MoveKind`] | one action, or a family of them, such as −square |
//! | [`Rule`] | a kind, with its cost and its conditions |
//!
//! Read those first. Then `moves/` lists the moves from a value, `notation.rs` turns text into
//! moves, and `english/` puts puzzles and routes into words. [`support`] has helpers for strategies,
//! whose tables, visited sets and stacks are in the crate `makeone-structures`.
//!
//! ```
//! use makeone_core::Puzzle;
//!
//! let puzzle = Puzzle::parse("+1, -1, /2:0", 1)?;
//! assert!(puzzle.moves_from(10).map(|hop| hop.next).eq([11, 9, 5]));
//! # Ok::<(), makeone_core::Error>(())
//! ```

#![expect(clippy::inline_always, reason = "a call would take as long as trying a move does")]

mod action;
mod algorithm;
mod condition;
mod decline;
mod english;
mod error;
mod info;
mod moves;
mod notation;
mod observer;
mod puzzle;
mod route;
mod router;
mod rule;
mod strategy;
pub mod support;
mod work;

pub use action::{Action, Cost, Hop, PricedMove};
pub use algorithm::Algorithm;
pub use condition::{Condition, Relation};
pub use decline::Decline;
pub use error::{BadInput, Error, Limit};
pub use info::Info;
pub use makeone_text as text;
pub use moves::{Direction, Moves, Shape};
pub use notation::parse_moves;
pub use observer::{Observer, Silent};
pub use puzzle::{Classic, Puzzle};
pub use route::{Route, Run};
pub use router::{PreparedPuzzle, Router};
pub use rule::{Factors, MoveKind, NumberSet, Rule};
pub use strategy::Strategy;
pub use support::memory::try_table;
pub use work::{INFINITE, Work};
