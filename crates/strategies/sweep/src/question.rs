//! What the sweep may be asked.

use std::ops::RangeInclusive;

use makeone_core::{Algorithm, BadInput, Classic, Error, Puzzle};

use crate::Sweep;

/// Checks that the puzzle is of the classic kind, and that `range` runs upward from the goal or
/// above, with its ends at most `widest` apart.
pub(crate) fn check(
    puzzle: &Puzzle,
    range: &RangeInclusive<u64>,
    widest: u64,
) -> Result<(), Error> {
    puzzle.needs_the_classic_kind().map_err(|reason| Sweep.about().declines(&reason))?;
    puzzle.check_starts(range, widest)?;
    if *range.start() < puzzle.goal() {
        return Err(Error::BadInput(BadInput::BelowGoal {
            n: *range.start(),
            goal: puzzle.goal(),
        }));
    }
    Ok(())
}

/// The divisors of a puzzle that has been checked.
#[inline]
pub(crate) fn divisors_of(puzzle: &Puzzle) -> &[u64] {
    puzzle.classic().map_or(&[], Classic::divisors)
}
