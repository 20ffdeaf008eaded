//! What every makeone strategy shares: the [`Rules`], a [`Path`], the [`Strategy`] trait, and the
//! [`Observer`] through which an algorithm reports its work. Nothing here solves the problem.
//!
//! ```
//! use makeone_core::{Move, Rules};
//!
//! let moves: Vec<_> = Rules::default().moves(10).collect();
//! assert_eq!(moves, [(Move::Subtract, 9), (Move::Divide(2), 5)]);
//! ```

mod divisor;
mod error;
mod info;
mod observer;
mod path;
mod rules;
mod strategy;

pub use divisor::Divisor;
pub use error::{Error, try_table};
pub use info::Info;
pub use observer::{Event, Observer, Silent};
pub use path::{Move, Path};
pub use rules::Rules;
pub use strategy::{Prepared, Solver, Strategy, Task};
