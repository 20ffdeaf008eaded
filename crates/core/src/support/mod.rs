//! Parts for building a strategy or a tool. They keep casts, limits and stack sizes out of an
//! algorithm.

pub(crate) mod allowance;
mod cell;
mod descent;
pub(crate) mod memory;
mod number;
mod reader;
mod stack;
mod table;
mod table_router;
mod ways;
mod whole;

// These are public only for makeone's own crates.
#[doc(hidden)]
pub use {
    descent::gcd_and_inverse,
    number::range_ends,
    reader::{LONGEST_NUMBER, is_group_space, read_whole},
    whole::Whole,
};

pub use allowance::watched;
pub use cell::Cell;
pub use descent::{Descent, Shrink, Step};
pub use number::parse_number;
pub use reader::Misread;
pub use stack::{StackMeter, with_stack_for};
pub use table::{CostTable, Costs, Predecessors, check_table_work, values_of_a_table};
pub use table_router::table_router;
pub use ways::{MOVES_PER_STATE, Ways, check_states, likely_states};

pub use crate::puzzle::MOST_STATES;
