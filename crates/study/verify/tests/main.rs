//! The crate's tests, as one program, which builds sooner than many.

mod broken_puzzles;
mod broken_strategies;
mod panics;
