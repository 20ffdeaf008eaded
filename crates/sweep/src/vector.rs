//! The vector forms of the two operations in [`cell`](crate::cell), for the instruction set that
//! `Level` found at run time.

#![expect(clippy::inline_always, reason = "only inlined code gets the chosen instruction set")]

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use crate::cell::{Jump, LANES};

const LARGEST_DIVISOR: usize = 20;

/// For each divisor `d`, the quotients 0, 0 ... 1, 1 ... and the costs 1, 2 ... d, 1, 2 ...
/// A vector whose first cell has remainder `r` reads both from position `r`.
static PATTERNS: [[[u8; LANES + LARGEST_DIVISOR]; 2]; LARGEST_DIVISOR + 1] = {
    let mut patterns = [[[0; LANES + LARGEST_DIVISOR]; 2]; LARGEST_DIVISOR + 1];
    let mut d = 2;
    while d <= LARGEST_DIVISOR {
        let mut i = 0;
        while i < LANES + LARGEST_DIVISOR {
            (patterns[d][0][i], patterns[d][1][i]) = ((i / d) as u8, (i % d + 1) as u8);
            i += 1;
        }
        d += 1;
    }
    patterns
};

pub(crate) fn weigh(level: Level, jump: Jump<'_, u8>, run: &mut [u8]) {
    if jump.first {
        dispatch!(level, simd => weigh_with::<_, true>(simd, jump, run));
    } else {
        dispatch!(level, simd => weigh_with::<_, false>(simd, jump, run));
    }
}

/// Every `d`-th vector has the same pattern, so each pattern is loaded once and makes its own pass.
#[inline(always)]
fn weigh_with<S: Simd, const FIRST: bool>(simd: S, jump: Jump<'_, u8>, run: &mut [u8]) {
    let (lanes, d) = (S::u8s::LEN, jump.divisor);
    for offset in (0..run.len().min(d * lanes)).step_by(lanes) {
        let (quotient, remainder) = ((jump.start + offset) / d, (jump.start + offset) % d);
        let repeats = S::u8s::from_slice(simd, &PATTERNS[d][0][remainder..][..lanes]);
        let sawtooth = S::u8s::from_slice(simd, &PATTERNS[d][1][remainder..][..lanes]);

        let targets = run[offset..].chunks_exact_mut(lanes).step_by(d);
        for (target, source) in targets.zip(jump.source[quotient..].chunks_exact(lanes)) {
            let mut cost = shuffle(simd, source, repeats).saturating_add(sawtooth);
            if !FIRST {
                cost = cost.min(S::u8s::from_slice(simd, target));
            }
            cost.store_slice(target);
        }
    }
}

#[inline(always)]
fn shuffle<S: Simd>(simd: S, source: &[u8], indices: S::u8s) -> S::u8s {
    if S::u8s::LEN <= 32 {
        // AVX2 shuffles cheaply only within 16 bytes. From an even start, 32 cells read no more.
        let block = SimdBase::from_slice(simd, &source[..16]);
        S::u8s::block_splat(block).swizzle_dyn_within_blocks(indices)
    } else {
        S::u8s::from_slice(simd, source).swizzle_dyn(indices)
    }
}

pub(crate) fn tally(level: Level, run: &[u8], histogram: &mut [u64]) -> u32 {
    dispatch!(level, simd => tally_with(simd, run, histogram))
}

/// Neighbouring N have much the same count, so counting each of the few values that occur beats
/// looking up each cell's bucket.
#[inline(always)]
fn tally_with<S: Simd>(simd: S, run: &[u8], histogram: &mut [u64]) -> u32 {
    const VALUES_PER_PASS: usize = 4;
    let lanes = S::u8s::LEN;
    let (mut least, mut most) = (S::u8s::splat(simd, u8::MAX), S::u8s::splat(simd, 0));
    for cells in run.chunks_exact(lanes) {
        let cells = S::u8s::from_slice(simd, cells);
        (least, most) = (least.min(cells), most.max(cells));
    }
    let (least, most) = (usize::from(least.reduce_min()), usize::from(most.reduce_max()));

    // Each lane counts in a byte, so it may see at most 255 vectors.
    for piece in run.chunks(128 * lanes) {
        for first in (least..=most).step_by(VALUES_PER_PASS) {
            let mut counts = [S::u8s::splat(simd, 0); VALUES_PER_PASS];
            for cells in piece.chunks_exact(lanes) {
                let cells = S::u8s::from_slice(simd, cells);
                for (value, count) in (first..).zip(&mut counts) {
                    *count = cells.simd_eq(value as u8).select(*count + 1, *count);
                }
            }
            for (value, count) in (first..=most).zip(counts) {
                histogram[value] +=
                    count.as_slice().iter().map(|&lane| u64::from(lane)).sum::<u64>();
            }
        }
    }
    most as u32
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use crate::cell::{tally_scalar, weigh_scalar};

    /// Every instruction set that this processor has.
    pub(crate) fn levels() -> Vec<Level> {
        let best = Level::new();
        let mut levels = vec![best, Level::baseline()];
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        {
            levels.extend(best.as_avx2().map(Level::Avx2));
            levels.extend(best.as_sse4_2().map(Level::Sse4_2));
        }
        levels.dedup_by_key(|level| std::mem::discriminant(level));
        levels
    }

    fn noise(seed: u64, len: usize) -> Vec<u8> {
        let mut random = fastrand::Rng::with_seed(seed);
        (0..len).map(|_| random.u8(..)).collect()
    }

    #[test]
    fn weighing_matches_the_scalar_form_in_every_phase() {
        let source = noise(1, 2000);
        for (level, divisor) in levels().into_iter().flat_map(|l| (2..=20).map(move |d| (l, d))) {
            for (start, first) in (0..40).step_by(2).flat_map(|s| [(s, true), (s, false)]) {
                let jump = Jump { divisor, start, source: &source, first };
                let mut expected = noise(2, LANES * (1 + start));
                let mut run = expected.clone();
                weigh_scalar(jump, &mut expected);
                weigh(level, jump, &mut run);
                assert_eq!(run, expected, "{level:?}, ÷{divisor} from {start}");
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
