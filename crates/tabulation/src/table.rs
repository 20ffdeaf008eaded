//! The table's two rows: costs and predecessors.

use makeone_core::support::{CostTable, Span};
use makeone_core::{Cost, Error};

pub(crate) struct Table {
    costs: CostTable,
    /// For each value, the cell that its answer was built on: the next one on its route.
    predecessors: Vec<u32>,
}

impl Table {
    /// A table in which only the goal's cell, which holds 0, is final.
    pub(crate) fn new(span: Span) -> Result<Self, Error> {
        Ok(Self { costs: CostTable::new(span)?, predecessors: span.table_of(0)? })
    }

    #[inline]
    pub(crate) fn is_narrow(&self) -> bool {
        self.costs.is_narrow()
    }

    #[inline]
    pub(crate) fn values_outward_from_the_goal(&self) -> impl Iterator<Item = u64> + use<> {
        self.costs.span().outward()
    }

    #[inline]
    pub(crate) fn cost(&self, n: u64) -> Cost {
        self.costs.get(n)
    }

    #[inline]
    pub(crate) fn predecessor(&self, n: u64) -> u64 {
        let span = self.costs.span();
        span.value_of(self.predecessors[span.cell_of(n)] as usize)
    }

    #[inline]
    pub(crate) fn store(&mut self, n: u64, cost: Cost, predecessor: u64) {
        let span = self.costs.span();
        self.costs.set(n, cost);
        self.predecessors[span.cell_of(n)] = span.cell_of(predecessor) as u32;
    }

    /// The cost from any start, or None if it has no route.
    pub(crate) fn answer(&self, start: u64) -> Option<Cost> {
        self.costs.answer(start)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.costs.bytes() + size_of_val(&*self.predecessors)
    }
}
