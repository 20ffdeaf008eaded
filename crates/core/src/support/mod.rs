//! Parts for building a strategy or a tool. They keep casts, limits and stack sizes out of an
//! algorithm.

mod descent;
pub(crate) mod memory;
mod number;
mod stack;
mod table;
mod ways;

pub use descent::{Descent, Shrink, Step};
pub(crate) use number::read_power;
pub use number::{NumberError, parse_number};
pub use stack::{StackMeter, with_stack_for};
pub use table::{CostTable, Span};
pub use ways::{Ways, check_states, likely_states};

pub use crate::puzzle::MOST_STATES;
