//! The wrong recurrences that learners write for the classic problem, as tables. They choose the
//! cases that find those mistakes, and then name them.

mod mistake;
mod models;
mod tables;

pub(crate) use mistake::Mistake;
pub(crate) use models::orders;
pub(crate) use tables::Tables;

/// The divisors of `rules` of the classic kind, ascending.
pub(crate) fn divisors_of(rules: &makeone_core::Puzzle) -> &[u64] {
    rules.classic().map_or(&[], makeone_core::Classic::divisors)
}
