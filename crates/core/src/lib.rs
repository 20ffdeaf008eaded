//! What every makeone strategy shares. Nothing here solves the problem.
//!
//! An [`Algorithm`] is given a [`Puzzle`] and a start. It returns a [`Route`], and may report its
//! [`Work`] on the way. The tools call it as a [`Strategy`].
//!
//! ```
//! use makeone_core::Puzzle;
//!
//! let puzzle = Puzzle::parse("+1, -1, /2:0", 1)?;
//! assert!(puzzle.moves_from(10).map(|hop| hop.next).eq([11, 9, 5]));
//! # Ok::<(), makeone_core::Error>(())
//! ```

mod action;
mod algorithm;
mod classic;
mod coins;
mod condition;
mod decline;
mod edge;
mod error;
mod exact_division;
mod hops;
mod info;
mod mover;
mod needs;
mod notation;
mod observer;
mod puzzle;
mod remainders;
mod route;
mod router;
mod rule;
mod strategy;
pub mod support;
pub mod text;
mod varying;
mod work;

pub use action::{Action, Cost, Hop, PricedMove};
pub use algorithm::Algorithm;
pub use classic::Classic;
pub use condition::{Condition, Relation};
pub use decline::Decline;
pub use error::Error;
pub use info::Info;
pub use notation::parse_moves;
pub use observer::{Observer, Silent};
pub use puzzle::Puzzle;
pub use route::{Route, Run};
pub use router::{PreparedPuzzle, Router};
pub use rule::{Factors, MoveKind, NumberSet, Rule};
pub use strategy::Strategy;
pub use support::memory::try_table;
pub use varying::Direction;
pub use work::{INFINITE, Work};
