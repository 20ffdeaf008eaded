//! The crate's tests, as one program, which builds sooner than many.

mod claims;
mod cli;
mod edge;
mod growth;
mod properties;
mod puzzles;
mod records;
mod solution;
mod varying;
