//! What every search remembers, and when it gives up.

use std::collections::TryReserveError;

use hashbrown::HashMap;
use hashbrown::hash_map::Entry;
use rustc_hash::FxBuildHasher;

use crate::{Error, Observer, Puzzle, Route, Work};

/// The best known way to each value that a search has found: its cost `C`, and the value from which
/// it was reached, its *parent*. A search by levels keeps no costs.
#[derive(Clone, Debug)]
pub struct Ways<C: Copy = ()> {
    strategy: &'static str,
    origin: u64,
    best: HashMap<u64, Way<C>, FxBuildHasher>,
}

/// Packed, since a 128-bit cost would otherwise pad each entry of the map from 32 bytes to 48.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(8))]
struct Way<C: Copy> {
    cost: C,
    parent: u64,
}

impl<C: Copy + Ord + Default> Ways<C> {
    /// The ways of a search that begins at `origin`, with `room` for so many values.
    pub fn new(strategy: &'static str, origin: u64, room: usize) -> Self {
        let mut best = HashMap::with_capacity_and_hasher(room, FxBuildHasher);
        best.insert(origin, Way { cost: C::default(), parent: origin });
        Self { strategy, origin, best }
    }

    /// Keeps the way to `value` from `parent` if no known way is as cheap, and says if it did.
    #[expect(clippy::inline_always, reason = "the compiler leaves a call in every search's loop")]
    #[inline(always)]
    pub fn keep_if_cheaper(&mut self, value: u64, parent: u64, cost: C) -> bool {
        match self.best.entry(value) {
            Entry::Occupied(known) if { known.get().cost } <= cost => false,
            entry => {
                entry.insert(Way { cost, parent });
                true
            }
        }
    }

    /// The cost of the best known way to `value`, if it has been found.
    #[inline]
    pub fn cost_to(&self, value: u64) -> Option<C> {
        self.best.get(&value).map(|way| way.cost)
    }

    /// Whether a way to `value` is known that costs less than `cost`.
    #[inline]
    pub fn knows_cheaper(&self, value: u64, cost: C) -> bool {
        self.cost_to(value).is_some_and(|known| known < cost)
    }

    /// Whether `value` has been found.
    #[inline]
    pub fn knows(&self, value: u64) -> bool {
        self.best.contains_key(&value)
    }

    /// How many values have been found.
    #[inline]
    pub fn found(&self) -> usize {
        self.best.len()
    }

    /// `value`, its parent, and so on to the origin.
    pub fn back_from(&self, value: u64) -> impl Iterator<Item = u64> + '_ {
        let parent_of = |value: &u64| Some(self.best.get(value)?.parent);
        std::iter::successors(Some(value), move |n| parent_of(n).filter(|_| *n != self.origin))
    }

    /// The route from the origin to `end`: the parents from `end` back, turned round.
    pub fn retrace(&self, puzzle: &Puzzle, end: u64, observer: &mut impl Observer) -> Route {
        let values: Vec<u64> = self.back_from(end).collect();
        for pair in values.windows(2) {
            observer.note(Work::Follow { n: pair[1], next: pair[0] });
        }
        puzzle.route_through(self.origin, values.into_iter().rev().skip(1))
    }

    /// Makes room for the moves of one more value, here and in the search's queue. It gives up if
    /// there are too many values, and returns an error where running out of memory would abort.
    #[inline]
    pub fn make_room_or_give_up(
        &mut self,
        puzzle: &Puzzle,
        reserve_in_queue: impl FnOnce(usize) -> Result<(), TryReserveError>,
    ) -> Result<(), Error> {
        check_states(self.strategy, puzzle, self.best.len())?;
        let moves = puzzle.moves().len();
        if self.best.try_reserve(moves).is_err() || reserve_in_queue(moves).is_err() {
            return Err(Error::OutOfMemory { bytes: self.bytes() as u64 });
        }
        Ok(())
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        self.best.allocation_size()
    }
}

impl Ways {
    /// Notes that `value` was reached from `parent`, unless it is known. Says if it is new.
    #[inline]
    pub fn keep_if_new(&mut self, value: u64, parent: u64) -> bool {
        self.keep_if_cheaper(value, parent, ())
    }
}

/// Gives up once a search has found too many `states`. A search of the classic kind always ends,
/// so it has no limit but that of [`Puzzle::giving_up_after`].
#[inline]
pub fn check_states(strategy: &str, puzzle: &Puzzle, states: usize) -> Result<(), Error> {
    let limit = puzzle.most_states();
    if states > limit {
        return Err(Error::GaveUp { strategy: strategy.to_owned(), states: limit as u64 });
    }
    Ok(())
}

/// About how many states a search from `start` finds under the classic rules. Growing a hash map
/// costs as much as filling it, so it pays to begin with this much room.
pub fn likely_states(start: u64) -> usize {
    let bits = (u64::BITS - start.leading_zeros()) as usize;
    4 * bits * bits
}
