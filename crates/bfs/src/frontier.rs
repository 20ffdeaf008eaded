//! The search's memory: the queue, the visited set, and who reached whom.

use hashbrown::HashSet;
use makeone_core::Error;
use rustc_hash::FxBuildHasher;

struct State {
    value: u64,
    /// The index of the state from which this one was first reached.
    parent: Option<u32>,
}

/// Every state found so far, in order of arrival. Those from `dequeued` on are the queue; the
/// earlier ones stay, as the parents of later ones.
pub(crate) struct Frontier {
    states: Vec<State>,
    dequeued: usize,
    visited: HashSet<u64, FxBuildHasher>,
}

impl Frontier {
    pub(crate) fn new(start: u64) -> Self {
        // About what the default rules need. Growing a hash set costs as much as filling it.
        let bits = (u64::BITS - start.leading_zeros()) as usize;
        let expected = 4 * bits * bits;
        let mut states = Vec::with_capacity(expected);
        let mut visited = HashSet::with_capacity_and_hasher(expected, FxBuildHasher);
        states.push(State { value: start, parent: None });
        visited.insert(start);
        Self { states, dequeued: 0, visited }
    }

    #[inline]
    pub(crate) fn dequeue(&mut self) -> Option<u64> {
        let value = self.states.get(self.dequeued)?.value;
        self.dequeued += 1;
        Some(value)
    }

    /// Queues `value` as a child of the state last dequeued, unless it has been visited.
    #[inline]
    pub(crate) fn enqueue_if_new(&mut self, value: u64) -> Result<bool, Error> {
        if self.visited.try_reserve(1).is_err() || self.states.try_reserve(1).is_err() {
            return Err(Error::OutOfMemory { bytes: self.bytes() as u64 });
        }
        let new = self.visited.insert(value);
        if new {
            self.states.push(State { value, parent: Some(self.dequeued as u32 - 1) });
        }
        Ok(new)
    }

    /// The newest state, its parent, and so on back to the start.
    pub(crate) fn ancestry_of_newest(&self) -> impl Iterator<Item = u64> + '_ {
        std::iter::successors(self.states.last(), |state| self.states.get(state.parent? as usize))
            .map(|state| state.value)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.states.capacity() * size_of::<State>() + self.visited.allocation_size()
    }
}
