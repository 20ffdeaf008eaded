//! Moves that depend on the value. They come from a list of rules, or from a closure.
//!
//! Listing the moves cannot return an error. So where a value is past a limit, or a closure breaks
//! its word, those moves are left out, and whoever asked the strategy gets the error in the place of
//! its answer: see [`allowance`](crate::support::allowance).

mod closure;
mod factors;
mod listing;
mod pending;
mod sets;

use std::sync::Arc;

pub use closure::Direction;
pub(crate) use closure::Successors;
pub(crate) use listing::Listing;
pub(crate) use pending::Pending;

use crate::Hop;

/// The most moves that may lead from one value, or into it.
pub(crate) const MOST_MOVES_AT_A_VALUE: usize = 1_000_000;

pub(crate) type Hops<'a> = Pending<'a, Hop>;

/// Where a puzzle's moves come from, unless all are fixed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Varying {
    Listed(Arc<Listing>),
    Closure(Successors),
}
