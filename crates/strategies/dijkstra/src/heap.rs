//! A binary heap, with ties kept in order.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, TryReserveError};

use makeone_core::Cost;

/// Memory runs out long before 2^32 arrivals, and so many moves cost less than 2^96.
const TICKET_BITS: u32 = 32;

/// Each arrival draws a ticket, so that equally cheap ones leave in the order in which they came.
pub(crate) struct Heap {
    /// A cost and then a ticket, as one number: that compares faster than a pair.
    waiting: BinaryHeap<Reverse<Cost>>,
    /// The value of each ticket.
    values: Vec<u64>,
}

impl Heap {
    /// A heap with room for so many `arrivals`, of which only a few wait at one time.
    pub(crate) fn new(arrivals: usize) -> Self {
        let waiting = BinaryHeap::with_capacity(arrivals / 8);
        Self { waiting, values: Vec::with_capacity(arrivals) }
    }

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
