//! A binary heap, with ties kept in order.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

use makeone_core::Error;
use makeone_core::support::{Cell, peak_bytes};

/// Each arrival draws a ticket, so that equally cheap ones leave in the order in which they came.
#[derive(Default)]
pub(crate) struct Heap<C: Cell> {
    waiting: BinaryHeap<Reverse<Arrival<C>>>,
    tickets: u32,
}

/// In this order, the ticket and a narrow cost are read as one number.
#[derive(PartialEq, Eq)]
#[repr(C)]
struct Arrival<C> {
    ticket: u32,
    cost: C,
    value: u64,
}

impl<C: Cell> Ord for Arrival<C> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        // One number compares faster than a pair. No search makes a way that costs 2^96.
        let key = |arrival: &Self| arrival.cost.into() << u32::BITS | u128::from(arrival.ticket);
        key(self).cmp(&key(other))
    }
}

impl<C: Cell> PartialOrd for Arrival<C> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<C: Cell> Heap<C> {
    #[inline]
    pub(crate) fn push(&mut self, cost: C, value: u64) -> Result<(), Error> {
        self.waiting.try_reserve(1)?;
        self.waiting.push(Reverse(Arrival { cost, ticket: self.tickets, value }));
        self.tickets = self.tickets.wrapping_add(1);
        Ok(())
    }

    #[inline]
    pub(crate) fn pop_cheapest(&mut self) -> Option<(C, u64)> {
        self.waiting.pop().map(|Reverse(arrival)| (arrival.cost, arrival.value))
    }

    pub(crate) fn bytes(&self) -> usize {
        peak_bytes::<Arrival<C>>(self.waiting.capacity())
    }
}
