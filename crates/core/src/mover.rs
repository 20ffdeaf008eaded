//! A move in the form that is quickest to try, for the loops that try billions of them.

use std::ops::RangeInclusive;

use crate::exact_division::ExactDivision;
use crate::{Action, Hop, PricedMove};

/// Every action is one multiplication, one addition and one rotation, all modulo 2^64: see
/// [`ExactDivision`]. So trying a move needs no `match`, and no check for overflow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mover {
    via: PricedMove,
    factor: u64,
    addend: u64,
    rotation: u32,
    /// The move is tried from the values `first..=first + width`.
    first: u64,
    width: u64,
    /// A division that leaves a remainder lands above this.
    largest_result: u64,
}

impl Mover {
    /// The fixed move `via` from values up to `last_source`, where it lands within `landings`. None if
    /// it never does.
    pub(crate) fn new(
        via: PricedMove,
        landings: &RangeInclusive<u64>,
        last_source: u64,
    ) -> Option<Self> {
        let low = i128::from(*landings.start());
        let high = i128::from(*landings.end());
        // 0 is left as it is by `*k` and `/k`, which is no move.
        let (first, last) = match via.action {
            Action::Add(k) => (low - i128::from(k), high - i128::from(k)),
            Action::Subtract(k) => (low + i128::from(k), high + i128::from(k)),
            Action::DivideDown(_) => return None,
            Action::Divide(k) => (low.max(1) * i128::from(k), high * i128::from(k)),
            Action::Multiply { by, plus } => {
                let (by, plus) = (i128::from(by), i128::from(plus));
                ((low.max(1) - plus + by - 1).div_euclid(by), (high - plus).div_euclid(by))
            }
        };
        let first = u64::try_from(first.max(0)).ok()?;
        let last = u64::try_from(last.min(last_source.into())).ok()?;
        let width = last.checked_sub(first)?;

        let unchanged =
            Self { via, factor: 1, addend: 0, rotation: 0, first, width, largest_result: u64::MAX };
        Some(match via.action {
            Action::Add(k) => Self { addend: k, ..unchanged },
            Action::Subtract(k) => Self { addend: k.wrapping_neg(), ..unchanged },
            Action::Multiply { by, plus } => Self { factor: by, addend: plus, ..unchanged },
            Action::Divide(k) | Action::DivideDown(k) => {
                let division = ExactDivision::by(k);
                Self {
                    factor: division.odd_inverse,
                    rotation: division.twos,
                    largest_result: division.largest_quotient,
                    ..unchanged
                }
            }
        })
    }

    #[inline]
    pub(crate) fn is_legal_from(&self, n: u64) -> bool {
        self.result(n) <= self.largest_result && n.wrapping_sub(self.first) <= self.width
    }

    #[inline]
    pub(crate) fn hop_from(&self, n: u64) -> Hop {
        Hop::new(self.via, self.result(n))
    }

    /// The value from which this move leads to `n`, if it is tried from there.
    #[inline]
    pub(crate) fn source_of(&self, n: u64) -> Option<u64> {
        self.via.action.undo(n).filter(|source| source.wrapping_sub(self.first) <= self.width)
    }

    #[inline]
    fn result(&self, n: u64) -> u64 {
        n.wrapping_mul(self.factor).wrapping_add(self.addend).rotate_right(self.rotation)
    }
}
