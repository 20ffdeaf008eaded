//! Draws questions that a problem allows.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::sampling::any_size;
use crate::ProblemFile;

pub(super) struct Maker<'a> {
    pub(super) problem: &'a ProblemFile,
    pub(super) random: Rng,
}

impl Maker<'_> {
    /// A question in which the variables of `fixed` are as near their values as may be, and the rest
    /// are drawn by `draw`.
    pub(super) fn with(
        &mut self,
        fixed: &[(usize, u64)],
        mut draw: impl FnMut(&mut Rng, usize, RangeInclusive<u64>) -> u64,
    ) -> Option<Vec<u64>> {
        let wished = |place| fixed.iter().find(|it| it.0 == place).map(|it| it.1);
        let mut order: Vec<usize> = (0..self.problem.variables.len()).collect();
        // Sorting by 64-bit keys shuffles alike on every machine.
        order.sort_by_cached_key(|&place| (wished(place).is_none(), self.random.u64(..)));
        let random = &mut self.random;
        self.problem.ranges.choose(order, |place, range| {
            wished(place).unwrap_or_else(|| draw(random, place, range))
        })
    }

    pub(super) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        let last = items.len().checked_sub(1)?;
        Some(items[self.random.u64(..=last as u64) as usize])
    }

    /// Every number is small, where a slip shows in its plainest form.
    pub(super) fn small(&mut self) -> Option<Vec<u64>> {
        let reach = 1 << self.random.u32(2..=8);
        self.with(&[], |random, _, range| {
            random.u64(*range.start()..=range.start().saturating_add(reach))
        })
    }

    pub(super) fn of_any_size(&mut self) -> Option<Vec<u64>> {
        self.with(&[], |random, _, range| any_size(random, &range))
    }
}
