//! The binary heap of the example, with ties kept in order.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, TryReserveError};

use makeone_core::Cost;

/// Memory runs out long before 2^32 arrivals, and so many moves cost less than 2^96.
const TICKET_BITS: u32 = 32;

/// Each arrival draws a ticket, so that equally cheap ones leave in the order in which they came.
#[derive(Default)]
pub(crate) struct Heap {
    /// A cost and then a ticket, as one number: that compares faster than a pair.
    waiting: BinaryHeap<Reverse<Cost>>,
    /// The value of each ticket.
    values: Vec<u64>,
}

impl Heap {
    #[inline]
    pub(crate) fn push(&mut self, cost: Cost, value: u64) {
        let ticket = self.values.len() as Cost;
        self.waiting.push(Reverse((cost << TICKET_BITS) + ticket));
        self.values.push(value);
    }

    #[inline]
    pub(crate) fn pop_cheapest(&mut self) -> Option<(Cost, u64)> {
        let Reverse(both) = self.waiting.pop()?;
        let ticket = both % (1 << TICKET_BITS);
        Some((both >> TICKET_BITS, self.values[ticket as usize]))
    }

    #[inline]
    pub(crate) fn try_reserve(&mut self, arrivals: usize) -> Result<(), TryReserveError> {
        self.waiting.try_reserve(arrivals)?;
        self.values.try_reserve(arrivals)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.waiting.capacity() * size_of::<Cost>() + self.values.capacity() * size_of::<u64>()
    }
}
