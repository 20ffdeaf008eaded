//! Rules that give one move each, in the form that is quickest to try.

use std::ops::RangeInclusive;

use super::{Moves, Progression};
use crate::{Action, Hop, PricedMove};

/// Plain moves, in their order. The steps that stand first have a loop of their own, which is shorter.
#[derive(Debug)]
pub struct PlainMoves {
    steps: Vec<PlainMove>,
    others: Vec<PlainMove>,
}

impl PlainMoves {
    pub(super) fn new(mut moves: Vec<PlainMove>) -> Self {
        let is_a_step = |it: &&PlainMove| it.via.action.step().is_some() && it.sources.stride == 1;
        let others = moves.split_off(moves.iter().take_while(is_a_step).count());
        Self { steps: moves, others }
    }

    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = &PlainMove> {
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
        for plain in &self.others {
            if let Some(index) = plain.sources.index_of(n) {
                visit(plain.hop(n, index))?;
            }
        }
        Ok(())
    }
}

/// One plain move, as a map from one progression onto another: ÷3 leads from 3, 6, 9 ... to 1, 2, 3 ...
/// So a single test covers its remainder, its conditions, the bounds and overflow.
#[derive(Clone, Copy, Debug)]
pub(super) struct PlainMove {
    via: PricedMove,
    pub(super) sources: Progression,
    /// Unused for `//k`, where several values land on one.
    landings: Progression,
}

impl PlainMove {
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
        let first = (i128::from(n) * i128::from(k)).max((*sources.start()).into());
        let last = (i128::from(n) * i128::from(k) + i128::from(k - 1)).min((*sources.end()).into());
        let Some(found) = self.sources.within(first, last) else { return Ok(()) };
        (0..=found.last_index).try_for_each(|index| visit(found.at(index), hop))
    }
}
