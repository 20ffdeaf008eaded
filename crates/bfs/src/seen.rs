//! The search's memory: every value found, with the value from which it was first reached.

use std::collections::VecDeque;

use hashbrown::HashMap;
use hashbrown::hash_map::Entry;
use makeone_core::support::{check_states, likely_states};
use makeone_core::{Error, Puzzle};
use rustc_hash::FxBuildHasher;

pub(crate) struct Seen {
    parents: HashMap<u64, u64, FxBuildHasher>,
    /// The most values that the queue has had room for.
    queue_capacity: usize,
}

impl Seen {
    pub(crate) fn new(start: u64) -> Self {
        let mut parents = HashMap::with_capacity_and_hasher(likely_states(start), FxBuildHasher);
        parents.insert(start, start);
        Self { parents, queue_capacity: 0 }
    }

    /// Notes that `value` was reached from `parent`, unless it has been seen. Says if it is new.
    #[inline]
    pub(crate) fn add(&mut self, value: u64, parent: u64) -> bool {
        let Entry::Vacant(place) = self.parents.entry(value) else { return false };
        place.insert(parent);
        true
    }

    pub(crate) fn parent_of(&self, value: u64) -> u64 {
        self.parents[&value]
    }

    /// Makes room for the moves of one more value, or gives up.
    #[inline]
    pub(crate) fn make_room(
        &mut self,
        queue: &mut VecDeque<u64>,
        puzzle: &Puzzle,
    ) -> Result<(), Error> {
        let moves = puzzle.moves().len();
        if self.parents.try_reserve(moves).is_err() || queue.try_reserve(moves).is_err() {
            return Err(Error::OutOfMemory { bytes: self.bytes() as u64 });
        }
        self.queue_capacity = queue.capacity();
        check_states(crate::strategy::NAME, puzzle, self.parents.len())
    }

    /// The memory of the map and of the queue.
    pub(crate) fn bytes(&self) -> usize {
        self.parents.allocation_size() + self.queue_capacity * size_of::<u64>()
    }
}
