//! One thread's tiles: the one in hand, and those that it was made from.

use std::ops::RangeInclusive;
use std::sync::Arc;

use makeone_core::{Error, try_table};

use crate::cell::{Aligned, Cell};
use crate::jump::{Jump, LANES};
use crate::plan::Plan;

/// Moving to the next tile refills a slot only when its quotient changes: the slot for ÷2 every
/// second time, that for ÷6 every sixth. In all that is three tiles' work for each tile.
pub(crate) struct Cursor<C> {
    plan: Arc<Plan<C>>,
    /// Each slot's tile, followed by padding for the last vector to read.
    cells: Aligned<C>,
    /// Which tile each slot holds. At first that is 0, which never leaves the base.
    held: Vec<u64>,
}

impl<C: Cell> Cursor<C> {
    pub(crate) fn new(plan: &Arc<Plan<C>>) -> Result<Self, Error> {
        let cells = Aligned::new(plan.slots() * (plan.tile_size + LANES))?;
        Ok(Self { plan: Arc::clone(plan), cells, held: try_table(0, plan.slots() as u64)? })
    }

    /// Hands `visit` the counts of `range` in order, a run at a time, each with its first N.
    pub(crate) fn visit(&mut self, range: RangeInclusive<u64>, mut visit: impl FnMut(u64, &[C])) {
        let (mut n, last) = range.into_inner();
        loop {
            let (tile, place) = self.plan.locate(n);
            let more = (last - n).min((self.plan.tile_size - place - 1) as u64);
            self.seek(0, tile);
            visit(n, &self.tile(0, tile)[place..=place + more as usize]);
            if n + more == last {
                return;
            }
            n += more + 1;
        }
    }

    /// Makes `slot` hold `tile`.
    pub(crate) fn seek(&mut self, slot: usize, tile: u64) {
        if self.plan.in_base(tile).is_some() || self.held[slot] == tile {
            return;
        }
        for index in 0..self.plan.divisors().len() {
            let d = self.plan.divisors()[index];
            self.seek(self.plan.slot_after(slot, index), tile / d);
        }

        let (plan, stride) = (&*self.plan, self.stride());
        let (run, later_slots) = self.cells[slot * stride..].split_at_mut(stride);
        let jumps = plan.divisors().iter().copied().enumerate().map(|(index, d)| {
            let in_slot = || &later_slots[(plan.slot_after(slot, index) - slot - 1) * stride..];
            let source = plan.in_base(tile / d).unwrap_or_else(in_slot);
            Jump { divisor: d as usize, start: (tile % d) as usize * plan.tile_size, source }
        });
        C::weigh(plan.level, jumps, &mut run[..plan.tile_size]);
        self.held[slot] = tile;
    }

    /// The cells of a `tile` that lies in the base or that `slot` holds.
    pub(crate) fn tile(&self, slot: usize, tile: u64) -> &[C] {
        self.plan.in_base(tile).unwrap_or_else(|| &self.cells[slot * self.stride()..])
    }

    pub(crate) fn cells_filled(&self) -> usize {
        self.held.iter().filter(|&&tile| tile > 0).count() * self.plan.tile_size
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&*self.cells) + size_of_val(&*self.held)
    }

    fn stride(&self) -> usize {
        self.plan.tile_size + LANES
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::Level;
    use makeone_core::Puzzle;

    use super::*;
    use crate::plan::BASE;
    use crate::vector::tests::levels;

    fn counts<C: Cell>(level: Level, puzzle: &Puzzle, from: u64, to: u64) -> Vec<u32> {
        let plan = Arc::new(Plan::<C>::new(level, puzzle, to).unwrap());
        let mut counts = Vec::new();
        Cursor::new(&plan).unwrap().visit(from..=to, |first, run| {
            assert_eq!(first, from + counts.len() as u64);
            counts.extend(run.iter().map(|&cell| cell.into()));
        });
        counts
    }

    #[test]
    fn every_level_matches_the_scalar_form_at_edges_and_at_the_top() {
        let windows = [
            (BASE - 1, BASE),
            (3 * BASE - 16_385, 3 * BASE + 16_384),
            (1_000_000_000_037, 1_000_000_020_011),
            (u64::MAX - 9001, u64::MAX),
        ];
        for divisors in [&[2, 3][..], &[2], &[3, 20], &[5, 7, 11]] {
            let puzzle = Puzzle::of_divisors(divisors, 1).unwrap();
            for (from, to) in windows {
                // Wide cells always take the scalar form.
                let expected = counts::<u16>(Level::new(), &puzzle, from, to);
                assert_eq!(expected.len() as u64, to - from + 1);
                for level in levels() {
                    let found = counts::<u8>(level, &puzzle, from, to);
                    assert!(found == expected, "{level:?} from {from} under {puzzle}");
                }
            }
        }
    }
}
