//! Parts for building a strategy or a tool. They keep casts, limits and stack sizes out of an
//! algorithm.

mod cell;
mod descent;
pub(crate) mod memory;
mod specialize;
mod stack;
mod table;
mod table_router;
mod visited;

// These are public only for makeone's own crates.
#[doc(hidden)]
pub use {
    crate::reading::number::range_ends,
    crate::reading::reader::{LONGEST_NUMBER, is_group_space, read_whole},
    crate::reading::whole::Whole,
    descent::{gcd, gcd_and_inverse},
};

pub use cell::{Cell, Width};
pub use descent::{Descent, Shrink, Step};
pub use memory::peak_bytes;
pub(crate) use stack::StackMeter;
pub use stack::{Recursion, Stack, Stopped};
pub use table::{CostTable, Costs, Predecessors, check_table_work, values_of_a_table};
pub use table_router::table_router;
pub use visited::{MOVES_PER_STATE, Visited, check_states};

pub use crate::puzzle::MAX_STATES;
pub use crate::reading::number::parse_number;
pub use crate::reading::reader::Misread;
