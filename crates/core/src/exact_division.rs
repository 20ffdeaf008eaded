//! Exact division by a number known only at run time, without a division instruction.

/// The numbers that turn an exact division into a multiplication.
///
/// Multiplying by the inverse of an odd `d` modulo 2^64 maps its multiples 0, d, 2d ... onto
/// 0, 1, 2 ..., so every other number lands above the largest quotient. A rotation does the same
/// for the factors of two. One comparison then gives both the test and the quotient (Granlund and
/// Montgomery's method).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ExactDivision {
    pub(crate) divisor: u64,
    pub(crate) twos: u32,
    pub(crate) odd_inverse: u64,
    pub(crate) largest_quotient: u64,
}

impl ExactDivision {
    pub(crate) fn by(divisor: u64) -> Self {
        let twos = divisor.trailing_zeros();
        let odd = divisor >> twos;
        // An odd number is its own inverse modulo 8, and each Newton step doubles the right bits.
        let odd_inverse = (0..5).fold(odd, |inverse, _| {
            inverse.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(inverse)))
        });
        Self { divisor, twos, odd_inverse, largest_quotient: u64::MAX / divisor }
    }

    /// `n / divisor`, if that leaves no remainder.
    #[inline]
    pub(crate) fn quotient_of(&self, n: u64) -> Option<u64> {
        let quotient = n.wrapping_mul(self.odd_inverse).rotate_right(self.twos);
        (quotient <= self.largest_quotient).then_some(quotient)
    }
}
