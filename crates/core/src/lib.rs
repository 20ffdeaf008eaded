//! What every makeone strategy shares. Nothing here solves the problem.
//!
//! | | the classic problem | its whole family |
//! |---|---|---|
//! | the question | [`Rules`] | [`Puzzle`] |
//! | the answer | [`Path`] | [`Route`] |
//! | a report of work | [`Event`] | [`Work`] |
//!
//! One [`Strategy`] trait serves both columns, and one [`Observer`] hears both kinds of report.
//!
//! ```
//! use makeone_core::{Move, Puzzle, Rules};
//!
//! let moves: Vec<_> = Rules::default().moves(10).collect();
//! assert_eq!(moves, [(Move::Subtract, 9), (Move::Divide(2), 5)]);
//!
//! let puzzle = Puzzle::parse("+1, -1, /2:0", 1)?;
//! assert!(puzzle.moves_from(10).map(|hop| hop.next).eq([11, 9, 5]));
//! # Ok::<(), makeone_core::Error>(())
//! ```

mod action;
mod bridge;
mod decline;
mod divisor;
mod error;
mod info;
mod mover;
mod notation;
mod observer;
mod path;
mod puzzle;
mod route;
mod router;
mod rules;
mod strategy;
pub mod support;
mod work;

pub use action::{Action, Cost, Hop, PricedMove};
pub use decline::Decline;
pub use divisor::Divisor;
pub use error::{Error, try_table};
pub use info::Info;
pub use notation::parse_moves;
pub use observer::{Event, Observer, Recorder, Silent};
pub use path::{Move, Path};
pub use puzzle::Puzzle;
pub use route::{Route, Run};
pub use router::{PreparedPuzzle, PuzzleTask, Router};
pub use rules::Rules;
pub use strategy::{Prepared, Solver, Strategy, Task};
pub use work::{INFINITE, Work};
