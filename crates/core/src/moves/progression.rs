//! Arithmetic progressions, such as the multiples of 3, with a test of membership that never divides.

use std::ops::RangeInclusive;

use num_integer::Integer;

use crate::support::solve_congruence;

/// The values `first`, `first + stride` and so on, as far as the one at `last_index`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Progression {
    pub(super) first: u64,
    pub(super) stride: u64,
    pub(super) last_index: u64,
    /// The stride is an odd number times 2^`twos`. This is the inverse of that number, modulo 2^64.
    inverse: u64,
    twos: u32,
}

impl Progression {
    pub(super) fn new(first: u64, stride: u64, last_index: u64) -> Self {
        let twos = stride.trailing_zeros();
        let inverse = i128::from(stride >> twos).extended_gcd(&(1 << 64)).x;
        Self { first, stride, last_index, inverse: inverse as u64, twos }
    }

    /// Its members from `low` to `high`, if there are any.
    pub(super) fn within(self, low: i128, high: i128) -> Option<Self> {
        let index_up_to = |n: i128| (n - i128::from(self.first)).div_euclid(self.stride.into());
        self.part((index_up_to(low - 1) + 1).max(0), 1, index_up_to(high))
    }

    /// Its members that leave that `remainder`, if there are any.
    pub(super) fn with_remainder(self, remainder: u64, modulus: u64) -> Option<Self> {
        let gap = i128::from(remainder) - i128::from(self.first);
        let (index, period) = solve_congruence(self.stride.into(), gap, modulus)?;
        self.part(index, period, i128::MAX).filter(|_| remainder < modulus)
    }

    /// Its members at the indexes `from`, `from + period` and so on, as far as `to`.
    fn part(self, from: i128, period: i128, to: i128) -> Option<Self> {
        let width = to.min(self.last_index.into()) - from;
        let last_index = u64::try_from(width.div_euclid(period)).ok()?;
        let stride = if last_index == 0 { 1 } else { self.stride * period as u64 };
        Some(Self::new(self.at(from as u64), stride, last_index))
    }

    #[inline]
    pub(super) fn at(&self, index: u64) -> u64 {
        self.first + index * self.stride
    }

    /// The index of `n`, if it is a member. This is Granlund and Montgomery's method. Multiplying by
    /// the inverse of an odd d maps 0, d, 2d ... onto 0, 1, 2 ..., so every other number lands above
    /// them. The rotation does the same for the factors of two.
    #[inline]
    pub(super) fn index_of(&self, n: u64) -> Option<u64> {
        let index = n.wrapping_sub(self.first).wrapping_mul(self.inverse).rotate_right(self.twos);
        (index <= self.last_index).then_some(index)
    }

    /// A quicker [`index_of`](Self::index_of), which is right only if the stride is 1.
    #[inline]
    pub(super) fn offset_of(&self, n: u64) -> Option<u64> {
        Some(n.wrapping_sub(self.first)).filter(|&offset| offset <= self.last_index)
    }
}

impl From<&RangeInclusive<u64>> for Progression {
    fn from(range: &RangeInclusive<u64>) -> Self {
        Self::new(*range.start(), 1, range.end() - range.start())
    }
}
