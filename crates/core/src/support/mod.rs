//! Parts for building a strategy or a tool. They keep casts, limits and stack sizes out of an
//! algorithm.

mod cell;
mod congruence;
mod descent;
pub(crate) mod memory;
mod specialize;
mod stack;
mod table;
mod table_router;
mod visited;

pub use cell::{Cell, Width};
pub use congruence::solve_congruence;
pub use descent::{Descent, Shrink, Step};
pub use memory::peak_bytes;
pub(crate) use stack::StackMeter;
pub use stack::{Recursion, Stack, Stopped};
pub use table::{CostTable, Costs, check_table_work, values_of_a_table};
pub use table_router::table_router;
pub use visited::{MOVES_PER_STATE, Visited, check_states};

pub use crate::puzzle::MAX_STATES;
