//! Rules that give one move each, in the form that is quickest to try.

use std::ops::RangeInclusive;

use super::{Moves, Progression};
use crate::{Action, Hop, PricedMove};

/// Plain moves, in their order. The steps that stand first have a loop of their own, which is shorter.
#[derive(Debug)]
pub struct PlainMoves {
    steps: Vec<Mover>,
    others: Vec<Mover>,
}

impl PlainMoves {
    pub(super) fn new(mut movers: Vec<Mover>) -> Self {
        let is_a_step = |it: &&Mover| it.via.action.step().is_some() && it.sources.stride == 1;
        let others = movers.split_off(movers.iter().take_while(is_a_step).count());
        Self { steps: movers, others }
    }

    #[inline]
    pub(super) fn movers(&self) -> impl Iterator<Item = &Mover> {
        self.steps.iter().chain(&self.others)
    }
}

impl Moves for PlainMoves {
    #[inline(always)]
    fn try_each<E>(&self, n: u64, mut visit: impl FnMut(Hop) -> Result<(), E>) -> Result<(), E> {
        for step in &self.steps {
            if let Some(offset) = step.sources.offset_of(n) {
                visit(Hop::new(step.via, step.landings.first + offset))?;
            }
        }
        for mover in &self.others {
            if let Some(index) = mover.sources.index_of(n) {
                visit(mover.hop(n, index))?;
            }
        }
        Ok(())
    }
}

/// One plain move, as a map from one progression onto another: ÷3 leads from 3, 6, 9 ... to 1, 2, 3 ...
/// So a single test covers its remainder, its conditions, the bounds and overflow.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mover {
    via: PricedMove,
    pub(super) sources: Progression,
    /// Those of `//k` are no progression, and it does without.
    landings: Progression,
}

impl Mover {
    /// The move `via`, which must be legal from all of `sources`.
    pub(super) fn new(via: PricedMove, sources: Progression) -> Option<Self> {
        let first = via.action.apply(sources.first)?;
        let second = via.action.apply(sources.at(sources.last_index.min(1)))?;
        let landings = Progression::new(first, (second - first).max(1), sources.last_index);
        Some(Self { via, sources, landings })
    }

    /// The move from `n`, which is its source at `index`.
    #[inline]
    pub(super) fn hop(&self, n: u64, index: u64) -> Hop {
        match self.via.action {
            Action::DivideDown(k) => Hop::new(self.via, n / k),
            _ => Hop::new(self.via, self.landings.at(index)),
        }
    }

    /// Shows `visit` each of `sources` from which it leads to `n`, with the move.
    #[inline(always)]
    pub(super) fn try_each_into<E>(
        &self,
        n: u64,
        sources: &RangeInclusive<u64>,
        visit: &mut impl FnMut(u64, Hop) -> Result<(), E>,
    ) -> Result<(), E> {
        let hop = Hop::new(self.via, n);
        let Action::DivideDown(k) = self.via.action else {
            let source = self.landings.index_of(n).map(|index| self.sources.at(index));
            let Some(from) = source.filter(|from| sources.contains(from)) else { return Ok(()) };
            return visit(from, hop);
        };
        let Some(first) = n.checked_mul(k) else { return Ok(()) };
        let last = first.saturating_add(k - 1).min(*sources.end());
        for from in first.max(*sources.start())..=last {
            if self.sources.index_of(from).is_some() {
                visit(from, hop)?;
            }
        }
        Ok(())
    }
}
