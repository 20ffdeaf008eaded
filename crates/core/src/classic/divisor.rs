//! One divisor of the classic rules.

use super::path::Move;
use crate::exact_division::ExactDivision;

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
