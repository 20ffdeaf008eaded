//! Parts for building a strategy or a tool. They keep casts, limits and stack sizes out of an
//! algorithm.

mod big_number;
mod descent;
pub(crate) mod memory;
mod moves;
mod number;
mod stack;
mod table;
mod table_router;
mod ways;

// These are public only for makeone's own crates.
#[doc(hidden)]
pub use big_number::{LONGEST_NUMBER, Misread, is_group_space, parse_big_number, to_ascii};
#[doc(hidden)]
pub use descent::gcd_and_inverse;
#[doc(hidden)]
pub use number::range_ends;

pub use descent::{Descent, Shrink, Step};
pub use moves::{ClassicMoves, Moves};
pub use number::{NumberError, parse_number};
pub use stack::{StackMeter, with_stack_for};
pub use table::{CostTable, Span};
pub use table_router::table_router;
pub use ways::{Ways, check_states, likely_states};

pub use crate::puzzle::MOST_STATES;
