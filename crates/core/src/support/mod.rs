//! Parts for building a strategy or a tool. They keep casts, limits and stack sizes out of an
//! algorithm.

mod descent;
mod number;
mod stack;
mod table;

pub use descent::{Descent, Shrink, Step};
pub(crate) use number::read_power;
pub use number::{NumberError, parse_number};
pub use stack::{StackMeter, with_stack_for};
pub use table::{CostTable, Span};

use crate::{Error, Puzzle};

/// How many states a search may find before it gives up: a few seconds, and under a gigabyte.
pub const MOST_STATES: usize = 5_000_000;

/// Gives up once a search has found too many `states`. A search of the classic kind always ends,
/// so it has no limit but that of [`Puzzle::giving_up_after`].
#[inline]
pub fn check_states(strategy: &str, puzzle: &Puzzle, states: usize) -> Result<(), Error> {
    let limit = puzzle.most_states();
    if states > limit {
        return Err(Error::GaveUp { strategy: strategy.to_owned(), states: limit as u64 });
    }
    Ok(())
}

/// About how many states a search from `start` finds under the classic rules. Growing a hash map
/// costs as much as filling it, so it pays to begin with this much room.
pub fn likely_states(start: u64) -> usize {
    let bits = (u64::BITS - start.leading_zeros()) as usize;
    4 * bits * bits
}
