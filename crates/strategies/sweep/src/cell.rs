//! What holds one count, and the two operations on runs of cells in their scalar form.
//! Byte cells replace them with the [`vector`] forms.

use std::ops::{Deref, DerefMut};

use fearless_simd::Level;
use makeone_core::{Error, Puzzle, try_table};

use crate::jump::{Jump, LANES};
use crate::question::divisors_of;
use crate::vector;

/// Whether every count up to `last` fits a byte. Using one divisor `d` alone takes at most `d` moves
/// for each digit in base `d`. At worst that is 300, which fits the wide cell.
pub(crate) fn fits_a_byte(puzzle: &Puzzle, last: u64) -> bool {
    let bound = |d: u64| d * u64::from(last.max(1).ilog(d) + 1);
    divisors_of(puzzle).iter().any(|divisor| bound(*divisor) <= u8::MAX.into())
}

pub(crate) trait Cell: Copy + Default + Ord + Into<u32> + Send + Sync + 'static {
    /// `steps`, or the largest cell if that is less. Only a losing candidate can be so large.
    fn saturating(steps: u32) -> Self;

    /// Sets each cell of `run` to the cost of its cheapest jump.
    fn weigh<'a>(_: Level, jumps: impl Iterator<Item = Jump<'a, Self>>, run: &mut [Self]) {
        weigh_scalar(jumps, run);
    }

    /// Adds `run` to `histogram`, and returns its largest count.
    fn tally(_: Level, run: &[Self], histogram: &mut [u64]) -> u32 {
        tally_scalar(run, histogram)
    }
}

impl Cell for u16 {
    fn saturating(steps: u32) -> Self {
        steps.try_into().unwrap_or(Self::MAX)
    }
}

impl Cell for u8 {
    fn saturating(steps: u32) -> Self {
        steps.try_into().unwrap_or(Self::MAX)
    }

    fn weigh<'a>(level: Level, jumps: impl Iterator<Item = Jump<'a, Self>>, run: &mut [Self]) {
        vector::weigh(level, jumps, run);
    }

    fn tally(level: Level, run: &[Self], histogram: &mut [u64]) -> u32 {
        let (vectors, rest) = run.split_at(run.len() - run.len() % LANES);
        vector::tally(level, vectors, histogram).max(tally_scalar(rest, histogram))
    }
}

fn weigh_scalar<'a, C: Cell>(jumps: impl Iterator<Item = Jump<'a, C>>, run: &mut [C]) {
    run.fill(C::saturating(u32::MAX));
    for Jump { divisor, start, source } in jumps {
        let (mut quotient, mut remainder) = (start / divisor, start % divisor);
        for cell in &mut *run {
            *cell = C::saturating(remainder as u32 + 1 + source[quotient].into()).min(*cell);
            remainder += 1;
            if remainder == divisor {
                (quotient, remainder) = (quotient + 1, 0);
            }
        }
    }
}

fn tally_scalar<C: Cell>(run: &[C], histogram: &mut [u64]) -> u32 {
    for &cell in run {
        histogram[cell.into() as usize] += 1;
    }
    run.iter().max().map_or(0, |&largest| largest.into())
}

/// Cells that start on a cache line, so that no vector store straddles two.
pub(crate) struct Aligned<C> {
    cells: Vec<C>,
    start: usize,
}

impl<C: Cell> Aligned<C> {
    pub(crate) fn new(len: usize) -> Result<Self, Error> {
        let mut cells = try_table(C::default(), (len + LANES) as u64)?;
        let start = cells.as_ptr().align_offset(LANES) % LANES;
        cells.truncate(start + len);
        Ok(Self { cells, start })
    }
}

impl<C> Deref for Aligned<C> {
    type Target = [C];

    fn deref(&self) -> &[C] {
        &self.cells[self.start..]
    }
}

impl<C> DerefMut for Aligned<C> {
    fn deref_mut(&mut self) -> &mut [C] {
        &mut self.cells[self.start..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vector::tests::levels;
    use crate::vector::{tally, weigh};

    fn noise(seed: u64, len: usize) -> Vec<u8> {
        let mut random = fastrand::Rng::with_seed(seed);
        (0..len).map(|_| random.u8(..)).collect()
    }

    #[test]
    fn weighing_matches_the_scalar_form_in_every_phase() {
        let source = noise(1, 2000);
        let pairs = (2..=20).flat_map(|p| (p + 1..=20).map(move |q| vec![p, q]));
        let singles = (2..=20).map(|d| vec![d]);
        for divisors in singles.chain(pairs).chain([vec![2, 3, 5, 7, 16, 19]]) {
            for (level, start) in
                levels().into_iter().flat_map(|l| (0..20).map(move |s| (l, 2 * s)))
            {
                let jumps =
                    || divisors.iter().map(|&divisor| Jump { divisor, start, source: &source });
                let (mut expected, mut run) =
                    (noise(2, LANES * (1 + start)), noise(3, LANES * (1 + start)));
                weigh_scalar(jumps(), &mut expected);
                weigh(level, jumps(), &mut run);
                assert_eq!(run, expected, "{level:?}, {divisors:?} from {start}");
            }
        }
    }

    #[test]
    fn tallying_matches_the_scalar_form_and_never_wraps() {
        for level in levels() {
            for run in [noise(3, 640), vec![255; 300 * LANES], vec![]] {
                let (mut expected, mut histogram) = ([0; 256], [0; 256]);
                let largest = tally(level, &run, &mut histogram);
                assert_eq!(largest, tally_scalar(&run, &mut expected), "{level:?}");
                assert_eq!(histogram, expected, "{level:?}");
            }
        }
    }
}
