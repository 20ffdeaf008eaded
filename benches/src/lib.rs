//! What the benchmarks share: the baselines, and the harness around criterion.

#![expect(clippy::missing_panics_doc, reason = "a benchmark fails by panicking")]
#![expect(clippy::inline_always, reason = "a plain program has its moves written in")]
#![expect(clippy::range_plus_one, reason = "an inclusive range makes a slower loop")]

mod baselines;
mod harness;
mod moves;
mod plain;
mod problems;
mod programs;
mod ratios;

pub use baselines::*;
pub use harness::{Bench, Group, is_trial, sized};
pub use problems::{Entry, Program, other_problems, ten_problems};
pub use programs::{MAKEONE, output_of};
pub use ratios::{Ratios, Target, always};
