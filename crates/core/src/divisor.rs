//! Exact division by a number known only at run time, without a division instruction.

use crate::Move;

/// One divisor of the [`Rules`](crate::Rules).
///
/// Multiplying by the inverse of an odd `d` modulo 2^64 maps its multiples 0, d, 2d ... onto
/// 0, 1, 2 ..., so every other number lands above the largest quotient. A rotation does the same
/// for the factors of two. One comparison then gives both the test and the quotient (Granlund and
/// Montgomery's method).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Divisor {
    value: u8,
    twos: u32,
    odd_inverse: u64,
    largest_quotient: u64,
}

impl Divisor {
    pub(crate) fn new(value: u8) -> Self {
        let twos = value.trailing_zeros();
        let odd = u64::from(value >> twos);
        // An odd number is its own inverse modulo 8, and each Newton step doubles the right bits.
        let odd_inverse = (0..5).fold(odd, |inverse, _| {
            inverse.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(inverse)))
        });
        Self { value, twos, odd_inverse, largest_quotient: u64::MAX / u64::from(value) }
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
        let quotient = n.wrapping_mul(self.odd_inverse).rotate_right(self.twos);
        (quotient <= self.largest_quotient).then_some(quotient)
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
