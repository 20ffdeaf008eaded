//! Parts for building a strategy or a tool. They keep casts, limits and stack sizes out of an
//! algorithm.

mod big_number;
mod descent;
pub(crate) mod memory;
mod moves;
mod number;
mod stack;
mod table;
mod ways;

#[doc(hidden)]
pub use big_number::{LONGEST_NUMBER, is_group_space, to_ascii};
pub use big_number::{Misread, parse_big_number};
pub use descent::{Descent, Shrink, Step, gcd_and_inverse};
pub use moves::{ClassicMoves, Moves};
pub use number::{NumberError, parse_number};
pub use stack::{StackMeter, with_stack_for};
pub use table::{CostTable, Span};
pub use ways::{Ways, check_states, likely_states};

pub use crate::puzzle::MOST_STATES;
