//! The predecessor array.

use std::ops::RangeInclusive;

use makeone_core::{Error, try_table};

/// For each value of a table, another of its values, in four bytes.
pub(crate) struct Predecessors {
    origin: u64,
    cells: Vec<u32>,
}

impl Predecessors {
    /// A cell for each of `values`.
    #[inline]
    pub(crate) fn new(values: &RangeInclusive<u64>) -> Result<Self, Error> {
        let origin = *values.start();
        Ok(Self { origin, cells: try_table(0, values.end() - origin)? })
    }

    /// The predecessor of `n`.
    #[inline]
    pub(crate) fn get(&self, n: u64) -> u64 {
        self.origin + u64::from(self.cells[(n - self.origin) as usize])
    }

    /// Notes the `predecessor` of `n`.
    #[inline]
    pub(crate) fn set(&mut self, n: u64, predecessor: u64) {
        self.cells[(n - self.origin) as usize] = (predecessor - self.origin) as u32;
    }

    /// The memory that the cells take.
    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&*self.cells)
    }
}
