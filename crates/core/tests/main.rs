//! The crate's tests, as one program, which builds sooner than many.

mod puzzles;
mod support;
