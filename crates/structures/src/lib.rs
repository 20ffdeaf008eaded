//! The data structures in which strategies keep their work.
//!
//! | a strategy that | keeps |
//! |---|---|
//! | fills a table | [`Costs`], with a cell for each value |
//! | searches | [`Visited`], a visited set and parent map |
//! | calls itself | a [`Stack`] that grows with the recursion |
//!
//! Each returns an error at its limit, where a plain `Vec`, hash map or call stack would abort.

#![expect(clippy::inline_always, reason = "a call would take as long as trying a move does")]

mod stack;
mod table;
mod visited;

pub use stack::{Recursion, Stack, Stopped};
pub use table::{CostTable, Costs, check_table_work, values_of_a_table};
pub use visited::{MOVES_PER_STATE, Visited, check_states};
