//! Judges a learner's program.

mod problem;

pub use problem::{Format, Problem};
