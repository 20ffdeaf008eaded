//! A range's counts, in order and in bounded memory.

use std::ops::RangeInclusive;
use std::sync::Arc;

use fearless_simd::Level;
use makeone_core::{Error, Puzzle};

use crate::cell::{Cell, fits_a_byte};
use crate::cursor::Cursor;
use crate::plan::Plan;
use crate::question::check;

const BLOCK: u64 = 1 << 15;

/// The counts of consecutive N.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    first: u64,
    counts: Vec<u16>,
}

impl Block {
    /// Each N with its count, ascending.
    pub fn entries(&self) -> impl Iterator<Item = (u64, u32)> + '_ {
        self.counts.iter().enumerate().map(|(i, &steps)| (self.first + i as u64, steps.into()))
    }
}

/// The counts of any `range`, a block at a time. Making a block takes far less time than nearly
/// any use of it, so it is the use that is worth sharing out among threads.
///
/// ```
/// let mut blocks = makeone_sweep::blocks(&Default::default(), 9..=11)?;
/// assert!(blocks.next().unwrap().entries().eq([(9, 2), (10, 3), (11, 4)]));
/// # Ok::<(), makeone_core::Error>(())
/// ```
pub fn blocks(
    puzzle: &Puzzle,
    range: RangeInclusive<u64>,
) -> Result<Box<dyn Iterator<Item = Block> + Send>, Error> {
    check(puzzle, &range, u64::MAX)?;
    Ok(if fits_a_byte(puzzle, *range.end()) {
        Box::new(blocks_of::<u8>(puzzle, range)?)
    } else {
        Box::new(blocks_of::<u16>(puzzle, range)?)
    })
}

fn blocks_of<C: Cell>(
    puzzle: &Puzzle,
    range: RangeInclusive<u64>,
) -> Result<impl Iterator<Item = Block> + use<C>, Error> {
    let last = *range.end();
    let mut cursor = Cursor::new(&Arc::new(Plan::<C>::new(Level::new(), puzzle, last)?))?;
    Ok(range.step_by(BLOCK as usize).map(move |first| {
        let mut counts = Vec::with_capacity(BLOCK as usize);
        cursor.visit(first..=first.saturating_add(BLOCK - 1).min(last), |_, run| {
            counts.extend(run.iter().map(|&cell| cell.into() as u16));
        });
        Block { first, counts }
    }))
}
