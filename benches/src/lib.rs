//! What the benchmarks share: the outside baselines, the way that work is timed, and the tables.

mod baselines;
mod harness;
mod summary;

pub use baselines::*;
pub use harness::{Bench, Group, is_trial, record, sized};
pub use summary::Timing;
