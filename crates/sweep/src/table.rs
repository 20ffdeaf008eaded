//! The table from 0 up, in which each run is made from the part already filled.

use fearless_simd::Level;
use makeone_core::{Divisor, Error, Rules};

use crate::InstructionSet;
use crate::cell::{Cell, fits_a_byte};
use crate::jump::{Jump, LANES};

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
pub fn fill(rules: &Rules, table: &mut [u8]) -> Result<(), Error> {
    InstructionSet::best().fill(rules, table)
}

impl InstructionSet {
    /// [`fill`] with these instructions.
    pub fn fill(self, rules: &Rules, table: &mut [u8]) -> Result<(), Error> {
        if !fits_a_byte(rules, table.len() as u64) {
            let reason = "a count could outgrow its byte".into();
            return Err(Error::RulesDeclined { strategy: "sweep".into(), reason });
        }
        fill_cells(self.0, rules, table);
        Ok(())
    }
}

pub(crate) fn fill_cells<C: Cell>(level: Level, rules: &Rules, table: &mut [C]) {
    // Vectors begin at an even N, on a cache line if they can, with two vectors' worth to read.
    let seed = 2 * LANES + ((table.as_ptr().align_offset(LANES) % LANES) & !1);
    let mut filled = seed.min(table.len());
    fill_one_by_one(rules, &mut table[..filled], 0);

    while table.len() - filled >= LANES {
        let (source, rest) = table.split_at_mut(filled);
        // Halving is the least that a jump does, and a vector reads a whole vector where it lands.
        let len = (filled - LANES).min(LONGEST_RUN).min(rest.len()) / LANES * LANES;
        let jump =
            |d: &Divisor| Jump { divisor: d.get() as usize, start: filled, source: &*source };
        C::weigh(level, rules.divisors().iter().map(jump), &mut rest[..len]);
        filled += len;
    }
    fill_one_by_one(rules, table, filled);
}

fn fill_one_by_one<C: Cell>(rules: &Rules, table: &mut [C], from: usize) {
    for n in from..table.len() {
        let onward = rules.moves(n as u64).map(|(_, next)| table[next as usize]).min();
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
            let rules = Rules::new(divisors, goal).unwrap();
            let mut expected = vec![0u8; 40_000];
            fill_one_by_one(&rules, &mut expected, 0);
            for level in levels() {
                for (shift, len) in (0..600).chain(39_900..40_000).enumerate() {
                    let mut buffer = vec![99; shift % 67 + len];
                    let table = &mut buffer[shift % 67..];
                    fill_cells(level, &rules, table);
                    assert!(*table == expected[..len], "{level:?}, {len} cells under {rules}");
                }
            }
        }
    }
}
