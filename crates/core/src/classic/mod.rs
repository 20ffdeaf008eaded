//! The model of the classic problem alone: −1 and small divisors, at a cost of 1 each.
//!
//! It is frozen, and a new strategy needs none of it. `bridge` lets a strategy that is written for
//! either model answer in the other.

mod bridge;
mod divisor;
mod event;
mod path;
mod rules;
mod task;

pub use divisor::Divisor;
pub use event::Event;
pub use path::{Move, Path};
pub use rules::Rules;
pub use task::{Prepared, Solver, Task};
