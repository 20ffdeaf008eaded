//! Helpers for the author of a strategy or a tool. They keep casts and bookkeeping out of an algorithm.

mod cell;
mod congruence;
mod descent;
pub(crate) mod memory;
mod specialize;
mod stack;
mod table_router;

pub use cell::{Cell, Width};
pub use congruence::solve_congruence;
pub use descent::{Descent, Shrink, Step};
pub use memory::peak_bytes;
pub(crate) use stack::StackMeter;
pub use stack::stack_address;
pub use table_router::table_router;

pub use crate::moves::digits::digits_of;
pub use crate::puzzle::MAX_STATES;
