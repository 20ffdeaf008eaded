//! Parts for building a strategy or a tool. They keep casts, limits and stack sizes out of an
//! algorithm.

mod cell;
mod descent;
mod euclid;
pub(crate) mod memory;
mod specialize;
mod stack;
mod table;
mod table_router;
mod visited;

pub use cell::{Cell, Width};
pub use descent::{Descent, Shrink, Step};
pub use euclid::{gcd, gcd_and_inverse, solve_congruence};
pub use memory::peak_bytes;
pub(crate) use stack::StackMeter;
pub use stack::{Recursion, Stack, Stopped};
pub use table::{CostTable, Costs, check_table_work, values_of_a_table};
pub use table_router::table_router;
pub use visited::{MOVES_PER_STATE, Visited, check_states};

pub use crate::puzzle::MAX_STATES;
