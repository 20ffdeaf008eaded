//! The jumps that a cheapest route may need. A jump is a walk, and then a division.
//!
//! d copies of a step before ÷d do what one copy does after it. So between two divisions each step
//! is made fewer than d times, unless a bound forbids that trade.

use std::ops::RangeInclusive;

use makeone_core::PricedMove;
use makeone_core::support::{Descent, Shrink};
use num_integer::{ExtendedGcd, Integer, gcd};

/// More different sums of steps than this are not listed.
const MAX_SUMS: usize = 1 << 12;

/// A walk to `turn`, and then the move `via`, which leads to `landing`.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub(super) turn: u64,
    pub(super) via: PricedMove,
    pub(super) landing: u64,
}

/// How far the steps of one direction lead.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub(super) largest: i128,
    pub(super) together: i128,
}

impl Reach {
    /// The reach upward if `sign` is 1, or downward if it is −1.
    pub(super) fn of(descent: &Descent, sign: i128) -> Self {
        let sizes = descent.steps.iter().map(|step| (sign * step.size).max(0));
        Self { largest: sizes.clone().max().unwrap_or(0), together: sizes.sum() }
    }
}

/// The jumps that end in one division.
pub(super) struct Jumps {
    shrink: Shrink,
    divisor: i128,
    up: Reach,
    down: Reach,
    /// The values that may be divided: they, and their quotients, are within the bounds.
    dividends: RangeInclusive<i128>,
    /// Every walk covers a multiple of this.
    unit: i128,
    /// What the unit and the divisor have in common, and the unit's inverse modulo the divisor.
    euclid: ExtendedGcd<i128>,
    /// Every sum of fewer than d copies of each step, if that is the shorter list to try.
    sums: Option<Vec<i128>>,
    /// Whether the first step of the puzzle leads up. Ties go the way of that step.
    upward_first: bool,
}

impl Jumps {
    pub(super) fn new(descent: &Descent, shrink: Shrink) -> Self {
        let divisor = i128::from(shrink.divisor);
        let (up, down) = (Reach::of(descent, 1), Reach::of(descent, -1));
        let lowest = i128::from(*descent.bounds.start()) * divisor + i128::from(shrink.remainder);
        let unit = descent.steps.iter().map(|step| step.size.abs()).fold(0, gcd).max(1);
        // About so many multiples of the divisor are within a walk's reach.
        let multiples = (up.together + down.together) / unit;
        Self {
            shrink,
            divisor,
            up,
            down,
            dividends: lowest..=i128::from(*descent.bounds.end()),
            unit,
            euclid: (unit % divisor).extended_gcd(&divisor),
            sums: if multiples > 2 { sums(descent, divisor, 4 * multiples) } else { None },
            upward_first: descent.steps.first().is_some_and(|step| step.size > 0),
        }
    }

    /// The jumps from `n`. There may be no walk to some of them.
    pub(super) fn from(&self, n: u64) -> impl Iterator<Item = Jump> + '_ {
        let n = i128::from(n);
        let d = self.divisor;
        // No value is farther away than this.
        let far = |reach: Reach| (d - 1).saturating_mul(reach.together).min(u64::MAX.into());
        let (mut first, mut last) = (n - far(self.down), n + far(self.up));

        // A step up cannot wait until after the division if that would land below the bounds, and a
        // step down cannot if the division would begin above them.
        let too_low = self.dividends.start() + d * self.up.largest - 1;
        let too_high = self.dividends.end() - d * self.down.largest + 1;
        let is_near_the_bottom = self.up.largest > 0 && first <= too_low;
        if is_near_the_bottom {
            last = last.max(too_low);
        }
        let is_near_the_top = self.down.largest > 0 && last >= too_high;
        if is_near_the_top {
            first = first.min(too_high);
        }

        let sums = self.sums.as_ref().filter(|_| !is_near_the_bottom && !is_near_the_top);
        let by_sums = sums.into_iter().flatten().map(move |sum| n + sum);
        let by_multiples = sums.is_none().then(|| self.multiples(n, first, last));
        by_sums.chain(by_multiples.into_iter().flatten()).filter_map(|turn| self.jump_at(turn))
    }

    /// The values from `first` to `last` that can be divided, and are whole units away from `n`.
    fn multiples(&self, n: i128, first: i128, last: i128) -> impl Iterator<Item = i128> + use<> {
        let first = first.max(*self.dividends.start());
        let last = last.min(*self.dividends.end());
        // Solve `excess + units·unit ≡ 0 (mod divisor)`. Its solutions are `period` apart.
        let excess = n - i128::from(self.shrink.remainder);
        let ExtendedGcd { gcd: common, x: inverse, .. } = self.euclid;
        let period = self.divisor / common;
        let solution = (-excess / common).rem_euclid(period) * inverse;
        let fewest_units = -(n - first).div_euclid(self.unit);
        let units = fewest_units + (solution - fewest_units).rem_euclid(period);

        let lowest = n + units * self.unit;
        let gap = period * self.unit;
        let count = if excess % common == 0 { (last - lowest).div_euclid(gap) + 1 } else { 0 };
        let upward_first = self.upward_first;
        (0..count).map(move |i| lowest + gap * if upward_first { count - 1 - i } else { i })
    }

    fn jump_at(&self, turn: i128) -> Option<Jump> {
        let turn = self.dividends.contains(&turn).then_some(turn as u64)?;
        let Shrink { divisor, remainder, via, .. } = self.shrink;
        let landing = (turn - remainder) / divisor;
        // Dividing 0 is no move.
        let is_legal = landing * divisor == turn - remainder && turn > 0;
        is_legal.then_some(Jump { turn, via, landing })
    }
}

/// Every sum of fewer than `d` copies of each step, or None if there are more than `most`.
fn sums(descent: &Descent, d: i128, most: i128) -> Option<Vec<i128>> {
    let most = most.min(MAX_SUMS as i128);
    let mut sums = vec![0];
    for step in &descent.steps {
        if sums.len() as i128 * d > most * 2 {
            return None;
        }
        sums =
            sums.iter().flat_map(|sum| (0..d).map(move |times| sum + times * step.size)).collect();
        sums.sort_unstable();
        sums.dedup();
    }
    Some(sums)
}
