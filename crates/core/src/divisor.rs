//! Exact division by a number known only at run time, without a division instruction.

use crate::Move;

/// The numbers that turn an exact division into a multiplication.
///
/// Multiplying by the inverse of an odd `d` modulo 2^64 maps its multiples 0, d, 2d ... onto
/// 0, 1, 2 ..., so every other number lands above the largest quotient. A rotation does the same
/// for the factors of two. One comparison then gives both the test and the quotient (Granlund and
/// Montgomery's method).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ExactDivision {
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
        Self { twos, odd_inverse, largest_quotient: u64::MAX / divisor }
    }
}

/// One divisor of the [`Rules`](crate::Rules).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Divisor {
    value: u8,
    division: ExactDivision,
}

impl Divisor {
    pub(crate) fn new(value: u8) -> Self {
        Self { value, division: ExactDivision::by(value.into()) }
    }

    /// The divisor as a number.
    #[inline]
    pub fn get(&self) -> u64 {
        u64::from(self.value)
    }

    /// The move that divides by this divisor.
    #[inline]
    pub fn as_move(&self) -> Move {
        Move::Divide(self.value)
    }

    /// `n / divisor`, if that leaves no remainder.
    #[inline]
    pub fn exact_quotient(&self, n: u64) -> Option<u64> {
        let ExactDivision { twos, odd_inverse, largest_quotient } = self.division;
        let quotient = n.wrapping_mul(odd_inverse).rotate_right(twos);
        (quotient <= largest_quotient).then_some(quotient)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_division_instruction_at_both_ends() {
        for value in 2..=20 {
            let divisor = Divisor::new(value);
            let d = u64::from(value);
            for n in (0..500).chain(u64::MAX - 500..=u64::MAX) {
                assert_eq!(divisor.exact_quotient(n), (n % d == 0).then_some(n / d), "{n} / {d}");
            }
        }
    }
}
