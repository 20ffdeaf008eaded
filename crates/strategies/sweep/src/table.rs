//! The table from 0 up, in which each run is made from the part already filled.

use fearless_simd::Level;
use makeone_core::{Error, Puzzle};

use crate::InstructionSet;
use crate::cell::{Cell, fits_a_byte};
use crate::jump::{Jump, LANES};
use crate::question::{check, divisors_of};

/// The cells that take a pass for each divisor in one go: few enough to stay in the first cache.
pub(crate) const LONGEST_RUN: usize = 16_384;

/// Sets `table[n]` to the fewest moves from `n`, on one thread. A cell below the goal gets 0.
///
/// ```
/// let mut table = [0; 11];
/// makeone_sweep::fill(&Default::default(), &mut table)?;
/// assert_eq!(table, [0, 0, 1, 1, 2, 3, 2, 3, 3, 2, 3]);
/// # Ok::<(), makeone_core::Error>(())
/// ```
pub fn fill(puzzle: &Puzzle, table: &mut [u8]) -> Result<(), Error> {
    InstructionSet::best().fill(puzzle, table)
}

impl InstructionSet {
    /// [`fill`] with these instructions.
    pub fn fill(self, puzzle: &Puzzle, table: &mut [u8]) -> Result<(), Error> {
        check(puzzle, &(1..=1), 0)?;
        if !fits_a_byte(puzzle, table.len() as u64) {
            let reason = "a count could outgrow its byte".into();
            return Err(Error::RulesDeclined { strategy: "sweep".into(), reason });
        }
        fill_cells(self.0, puzzle, table);
        Ok(())
    }
}

pub(crate) fn fill_cells<C: Cell>(level: Level, puzzle: &Puzzle, table: &mut [C]) {
    // Vectors begin at an even N, on a cache line if they can, with two vectors' worth to read.
    let seed = 2 * LANES + ((table.as_ptr().align_offset(LANES) % LANES) & !1);
    let mut filled = seed.min(table.len());
    fill_one_by_one(puzzle, &mut table[..filled], 0);

    while table.len() - filled >= LANES {
        let (source, rest) = table.split_at_mut(filled);
        // Halving is the least that a jump does, and a vector reads a whole vector where it lands.
        let len = (filled - LANES).min(LONGEST_RUN).min(rest.len()) / LANES * LANES;
        let jump = |d: &u64| Jump { divisor: *d as usize, start: filled, source: &*source };
        C::weigh(level, divisors_of(puzzle).iter().map(jump), &mut rest[..len]);
        filled += len;
    }
    fill_one_by_one(puzzle, table, filled);
}

fn fill_one_by_one<C: Cell>(puzzle: &Puzzle, table: &mut [C], from: usize) {
    for n in from..table.len() {
        let onward = puzzle.moves_from(n as u64).map(|hop| table[hop.next as usize]).min();
        table[n] = onward.map_or_else(C::default, |steps| C::saturating(steps.into() + 1));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vector::tests::levels;

    #[test]
    fn every_level_fills_a_table_of_any_length_and_alignment() {
        for (divisors, goal) in [(&[2, 3][..], 1), (&[2], 0), (&[3, 5, 7, 11, 19, 20], 1)] {
            let puzzle = Puzzle::of_divisors(divisors, goal).unwrap();
            let mut expected = vec![0u8; 40_000];
            fill_one_by_one(&puzzle, &mut expected, 0);
            for level in levels() {
                for (shift, len) in (0..600).chain(39_900..40_000).enumerate() {
                    let mut buffer = vec![99; shift % 67 + len];
                    let table = &mut buffer[shift % 67..];
                    fill_cells(level, &puzzle, table);
                    assert!(*table == expected[..len], "{level:?}, {len} cells under {puzzle}");
                }
            }
        }
    }
}
