//! The vector forms of the two operations in [`cell`](crate::cell), for the instruction set that
//! `Level` found at run time.

#![expect(clippy::inline_always, reason = "only inlined code gets the chosen instruction set")]

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x32};

use crate::jump::{Jump, LANES};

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

/// Two divisors share a pass if their patterns come round together within so many vectors.
const LONGEST_SHARED_PERIOD: usize = 7;

pub(crate) fn weigh<'a>(level: Level, jumps: impl Iterator<Item = Jump<'a, u8>>, run: &mut [u8]) {
    dispatch!(level, simd => weigh_with(simd, jumps, run));
}

#[inline(always)]
fn weigh_with<'a, S: Simd>(simd: S, jumps: impl Iterator<Item = Jump<'a, u8>>, run: &mut [u8]) {
    // Vectors are a power of two long, so a divisor's factors of two hardly ever shift its pattern.
    let period = |d: usize| d >> d.trailing_zeros().min(S::u8s::LEN.trailing_zeros());
    let mut jumps = jumps.peekable();
    let Some(first) = jumps.next() else { return };
    let shared = |second: &Jump<'_, u8>| period(first.divisor) * period(second.divisor);
    match jumps.next_if(|second| shared(second) <= LONGEST_SHARED_PERIOD) {
        Some(second) => pass::<S, 2, false>(simd, [first, second], shared(&second), run),
        None => pass::<S, 1, false>(simd, [first], period(first.divisor), run),
    }
    for jump in jumps {
        pass::<S, 1, true>(simd, [jump], period(jump.divisor), run);
    }
}

/// Sets each cell to its cheapest jump, or with `KEEP` leaves it if it is cheaper still. Vectors
/// `period` apart have the same pattern, so they are done together while it is in a register.
#[inline(always)]
fn pass<S: Simd, const JUMPS: usize, const KEEP: bool>(
    simd: S,
    jumps: [Jump<'_, u8>; JUMPS],
    period: usize,
    run: &mut [u8],
) {
    let (lanes, zero) = (S::u8s::LEN, S::u8s::splat(simd, 0));
    let stride = period * lanes;
    let source_strides = jumps.map(|jump| stride / jump.divisor);
    for offset in (0..run.len().min(stride)).step_by(lanes) {
        let (mut sources, mut patterns) = ([&[][..]; JUMPS], [(zero, zero); JUMPS]);
        for (index, Jump { divisor, start, source }) in jumps.into_iter().enumerate() {
            let [repeats, sawtooth] = &PATTERNS[divisor];
            let (quotient, remainder) = ((start + offset) / divisor, (start + offset) % divisor);
            sources[index] = &source[quotient..];
            patterns[index].0 = S::u8s::from_slice(simd, &repeats[remainder..][..lanes]);
            patterns[index].1 = S::u8s::from_slice(simd, &sawtooth[remainder..][..lanes]);
        }

        // 32-bit positions cannot overflow when widened, which halves the bounds checks.
        let (mut at, mut reading) = (offset as u32, [0u32; JUMPS]);
        while let Some(target) = run.get_mut(at as usize..at as usize + lanes) {
            let mut best = if KEEP { S::u8s::from_slice(simd, target) } else { !zero };
            for index in 0..JUMPS {
                let ((repeats, sawtooth), from) = (patterns[index], reading[index] as usize);
                let landed = shuffle(simd, &sources[index][from..from + lanes], repeats);
                best = best.min(landed.saturating_add(sawtooth));
                reading[index] += source_strides[index] as u32;
            }
            best.store_slice(target);
            at += stride as u32;
        }
    }
}

/// From an even start a vector lands on at most half as many cells. Loading only those suits AVX2,
/// which shuffles cheaply within 16 bytes, and straddles fewer cache lines.
#[inline(always)]
fn shuffle<S: Simd>(simd: S, source: &[u8], indices: S::u8s) -> S::u8s {
    if S::u8s::LEN <= 32 {
        let block = SimdBase::from_slice(simd, &source[..16]);
        S::u8s::block_splat(block).swizzle_dyn_within_blocks(indices)
    } else {
        let half = u8x32::from_slice(simd, &source[..32]);
        S::u8s::from_slice(simd, half.combine(half).as_slice()).swizzle_dyn(indices)
    }
}

pub(crate) fn tally(level: Level, run: &[u8], histogram: &mut [u64]) -> u32 {
    dispatch!(level, simd => tally_with(simd, run, histogram))
}

/// Neighbouring N have much the same count, so counting each of the few values that occur beats
/// looking up each cell's bucket.
#[inline(always)]
fn tally_with<S: Simd>(simd: S, run: &[u8], histogram: &mut [u64]) -> u32 {
    let lanes = S::u8s::LEN;
    let (mut least, mut most) = (S::u8s::splat(simd, u8::MAX), S::u8s::splat(simd, 0));
    for cells in run.chunks_exact(lanes) {
        let cells = S::u8s::from_slice(simd, cells);
        (least, most) = (least.min(cells), most.max(cells));
    }
    let (least, most) = (usize::from(least.reduce_min()), usize::from(most.reduce_max()));

    // The least count is whatever is left over, which often saves a second pass.
    let mut left_over = run.len() as u64;
    // Each lane counts in a byte, so it may see at most 255 vectors.
    for piece in run.chunks(255 * lanes) {
        for first in (least + 1..=most).step_by(2 * PAIRS) {
            let counts = count_from(simd, piece, first as u8);
            for (bucket, count) in histogram[first..=most].iter_mut().zip(counts.as_flattened()) {
                let count: u32 = count.as_slice().iter().map(|&lane| u32::from(lane)).sum();
                *bucket += u64::from(count);
                left_over -= u64::from(count);
            }
        }
    }
    histogram[least] += left_over;
    most as u32
}

/// How many pairs of values one pass counts. A shuffle's table has 16 entries, and one must mean
/// "none of these".
const PAIRS: usize = 7;

/// How often each lane holds each value from `first` on. One shuffle and one add count two values
/// at once, in the two halves of a byte.
#[inline(always)]
fn count_from<S: Simd>(simd: S, piece: &[u8], first: u8) -> [[S::u8s; 2]; PAIRS] {
    let (lanes, zero) = (S::u8s::LEN, S::u8s::splat(simd, 0));
    let mut tables = [zero; PAIRS];
    for (pair, table) in tables.iter_mut().enumerate() {
        let marks = 0x10_01u128 << (16 * pair);
        *table = S::u8s::block_splat(SimdBase::from_slice(simd, &marks.to_le_bytes()));
    }

    let mut counts = [[zero; 2]; PAIRS];
    // Half a byte counts to 15.
    for burst in piece.chunks(15 * lanes) {
        let mut packed = [zero; PAIRS];
        for cells in burst.chunks_exact(lanes) {
            let entries = (S::u8s::from_slice(simd, cells) - first).min(S::u8s::splat(simd, 15));
            for pair in 0..PAIRS {
                packed[pair] += tables[pair].swizzle_dyn_within_blocks(entries);
            }
        }
        for pair in 0..PAIRS {
            counts[pair][0] += packed[pair] & 15;
            counts[pair][1] += packed[pair] >> 4;
        }
    }
    counts
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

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
}
