//! Moves that are the same at every value, in the form that is quickest to try.

use std::ops::RangeInclusive;

use super::{Interval, Moves};
use crate::{Action, Hop, PricedMove};

/// Fixed moves, in their order. The steps that stand first have a loop of their own, which is shorter.
#[derive(Debug)]
pub struct FixedMoves {
    steps: Vec<Mover>,
    others: Vec<Mover>,
}

impl FixedMoves {
    /// Those of `moves` that land within `landings`. None multiplies a value above `last_to_multiply`.
    pub(crate) fn new(
        moves: &[PricedMove],
        landings: &RangeInclusive<u64>,
        last_to_multiply: u64,
    ) -> Self {
        let prepare = |&via: &PricedMove| {
            let multiplies = via.action.leads_up() && via.action.step().is_none();
            Mover::new(via, landings, if multiplies { last_to_multiply } else { u64::MAX })
        };
        let mut steps: Vec<Mover> = moves.iter().filter_map(prepare).collect();
        let count = steps.iter().take_while(|mover| mover.via.action.step().is_some()).count();
        let others = steps.split_off(count);
        Self { steps, others }
    }

    pub(super) fn movers(&self) -> impl Iterator<Item = &Mover> {
        self.steps.iter().chain(&self.others)
    }
}

impl Moves for FixedMoves {
    #[inline(always)]
    fn try_each<E>(&self, n: u64, mut visit: impl FnMut(Hop) -> Result<(), E>) -> Result<(), E> {
        for step in &self.steps {
            if step.sources.contains(n) {
                visit(Hop::new(step.via, n.wrapping_add(step.map.addend)))?;
            }
        }
        for mover in &self.others {
            if let Some(hop) = mover.hop_from(n) {
                visit(hop)?;
            }
        }
        Ok(())
    }
}

/// One fixed move, as a multiplication, an addition and a rotation modulo 2^64. So trying it needs no
/// `match`, no division and no check for overflow.
#[derive(Debug)]
pub(super) struct Mover {
    via: PricedMove,
    sources: Interval,
    map: Affine,
}

impl Mover {
    /// The move `via` from the values up to `last_source`. None if it never lands within `landings`.
    pub(super) fn new(
        via: PricedMove,
        landings: &RangeInclusive<u64>,
        last_source: u64,
    ) -> Option<Self> {
        let unchanged = Affine::testing(0, 1)?;
        let map = match via.action {
            Action::Add(k) => Affine { addend: k, ..unchanged },
            Action::Subtract(k) => Affine { addend: k.wrapping_neg(), ..unchanged },
            Action::Multiply { by, plus } => Affine { factor: by, addend: plus, ..unchanged },
            Action::Divide(k) => Affine::testing(0, k)?,
            Action::DivideDown(_) => return None,
        };
        Some(Self { via, sources: sources_of(via.action, landings, last_source)?, map })
    }

    #[inline]
    pub(super) fn hop_from(&self, n: u64) -> Option<Hop> {
        let next = self.map.image_of(n);
        (next <= self.map.largest && self.sources.contains(n)).then(|| Hop::new(self.via, next))
    }

    /// The value from which this move leads to `n`, with the move.
    #[inline]
    pub(super) fn hop_into(&self, n: u64) -> Option<(u64, Hop)> {
        let source = self.via.action.undo(n).filter(|&source| self.sources.contains(source))?;
        Some((source, Hop::new(self.via, n)))
    }
}

/// The values up to `last_source` from which `action` may land within `landings`.
pub(super) fn sources_of(
    action: Action,
    landings: &RangeInclusive<u64>,
    last_source: u64,
) -> Option<Interval> {
    let (low, high) = (i128::from(*landings.start()), i128::from(*landings.end()));
    // 0 is left as it is by `*k`, `/k` and `//k`, which is no move.
    let (first, last) = match action {
        Action::Add(k) => (low - i128::from(k), high - i128::from(k)),
        Action::Subtract(k) => (low + i128::from(k), high + i128::from(k)),
        Action::Divide(k) => (low.max(1) * i128::from(k), high * i128::from(k)),
        Action::DivideDown(k) => ((low * i128::from(k)).max(1), (high + 1) * i128::from(k) - 1),
        Action::Multiply { by, plus } => {
            let (by, plus) = (i128::from(by), i128::from(plus));
            ((low.max(1) - plus + by - 1).div_euclid(by), (high - plus).div_euclid(by))
        }
    };
    Interval::new(first, last.min(last_source.into()))
}

/// A multiplication, an addition and a rotation, whose result must not pass `largest`.
///
/// That can test a remainder with no division, by Granlund and Montgomery's method. Multiplying by the inverse of an odd d, modulo 2^64, maps its multiples 0, d, 2d ... onto
/// 0, 1, 2 ..., so every other number lands above the largest quotient. A rotation does the same for
/// the factors of two.
#[derive(Debug)]
pub(super) struct Affine {
    factor: u64,
    addend: u64,
    rotation: u32,
    largest: u64,
}

impl Affine {
    /// The test of `n % modulus == remainder`. None if that never holds.
    pub(super) fn testing(remainder: u64, modulus: u64) -> Option<Self> {
        let rotation = (remainder < modulus).then_some(modulus.trailing_zeros())?;
        let factor = inverse(modulus >> rotation);
        let addend = remainder.wrapping_neg().wrapping_mul(factor);
        Some(Self { factor, addend, rotation, largest: (u64::MAX - remainder) / modulus })
    }

    #[inline]
    pub(super) fn accepts(&self, n: u64) -> bool {
        self.image_of(n) <= self.largest
    }

    #[inline]
    fn image_of(&self, n: u64) -> u64 {
        n.wrapping_mul(self.factor).wrapping_add(self.addend).rotate_right(self.rotation)
    }
}

/// The inverse of `odd` modulo 2^64. It is its own modulo 8, and each Newton step doubles the right bits.
fn inverse(odd: u64) -> u64 {
    (0..5)
        .fold(odd, |inverse, _| inverse.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(inverse))))
}
