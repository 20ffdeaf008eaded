//! The search's memory: the cheapest known way to every value found.

use hashbrown::HashMap;
use hashbrown::hash_map::Entry;
use makeone_core::support::{check_states, likely_states};
use makeone_core::{Cost, Error, Puzzle};
use rustc_hash::FxBuildHasher;

use crate::Queue;

/// Packed, since a cost would otherwise pad each entry of the map from 32 bytes to 48.
#[derive(Clone, Copy)]
#[repr(Rust, packed(8))]
struct Way {
    cost: Cost,
    parent: u64,
}

pub(crate) struct BestWays(HashMap<u64, Way, FxBuildHasher>);

impl BestWays {
    pub(crate) fn new(start: u64) -> Self {
        let mut ways = HashMap::with_capacity_and_hasher(likely_states(start), FxBuildHasher);
        ways.insert(start, Way { cost: 0, parent: start });
        Self(ways)
    }

    #[inline]
    pub(crate) fn cost_to(&self, value: u64) -> Cost {
        self.0[&value].cost
    }

    pub(crate) fn parent_of(&self, value: u64) -> u64 {
        self.0[&value].parent
    }

    /// Notes a way to `value` by way of `parent` if it is the cheapest so far, and says if it is.
    #[inline]
    pub(crate) fn keep_if_cheaper(&mut self, value: u64, cost: Cost, parent: u64) -> bool {
        match self.0.entry(value) {
            Entry::Occupied(known) if known.get().cost <= cost => false,
            entry => {
                entry.insert(Way { cost, parent });
                true
            }
        }
    }

    /// Makes room for the moves of one more value, or gives up.
    #[inline]
    pub(crate) fn make_room(&mut self, queue: &mut Queue, puzzle: &Puzzle) -> Result<(), Error> {
        let moves = puzzle.moves().len();
        if self.0.try_reserve(moves).is_err() || queue.try_reserve(moves).is_err() {
            return Err(Error::OutOfMemory { bytes: (self.bytes() + queue.bytes()) as u64 });
        }
        check_states(crate::strategy::NAME, puzzle, self.0.len())
    }

    pub(crate) fn bytes(&self) -> usize {
        self.0.allocation_size()
    }
}
