//! What every search remembers, and when it gives up.

use std::collections::TryReserveError;

use hashbrown::HashMap;
use hashbrown::hash_map::Entry;
use rustc_hash::FxBuildHasher;

use super::allowance;
use crate::{Error, Observer, Puzzle, Route, Work};

/// The best known way to each value that a search has found: its cost `C`, and the value from which
/// it was reached, its *parent*. A search by levels keeps no costs.
///
/// It cannot grow for ever. Past the puzzle's limit on states or on moves tried, or once memory is
/// refused, it keeps no more ways, so the search runs dry. Whoever asked the strategy is then told that it gave up,
/// whatever `find` returns.
#[derive(Clone, Debug)]
pub struct Ways<C: Copy = ()> {
    strategy: &'static str,
    origin: u64,
    best: HashMap<u64, Way<C>, FxBuildHasher>,
    /// With so many values, it must look whether it may grow.
    next_check: usize,
    moves_tried: usize,
    /// Whether the search itself asks when to give up.
    is_asked: bool,
}

/// For each state that a search may find, it may try so many moves.
pub const MOVES_PER_STATE: usize = 20;
/// How often a search that finds nothing new is stopped, to count its moves.
const MOVES_BETWEEN_CHECKS: usize = 1 << 16;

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
        Self { strategy, origin, best, next_check: 0, moves_tried: 0, is_asked: false }
    }

    /// Keeps the way to `value` from `parent` if no known way is as cheap, and says if it did.
    #[expect(clippy::inline_always, reason = "the compiler leaves a call in every search's loop")]
    #[inline(always)]
    pub fn keep_if_cheaper(&mut self, value: u64, parent: u64, cost: C) -> bool {
        self.moves_tried += 1;
        let is_due = self.moves_tried.is_multiple_of(MOVES_BETWEEN_CHECKS);
        if (is_due || self.best.len() >= self.next_check) && !self.may_grow() {
            return false;
        }
        match self.best.entry(value) {
            Entry::Occupied(known) if { known.get().cost } <= cost => false,
            entry => {
                entry.insert(Way { cost, parent });
                true
            }
        }
    }

    #[cold]
    fn may_grow(&mut self) -> bool {
        let Some(limit) = allowance::most_states() else {
            // Nobody would learn that it had given up.
            self.next_check = usize::MAX;
            return true;
        };
        let limit = if self.is_asked { usize::MAX } else { limit };
        if let Err(gave_up) = self.check_limits(limit) {
            allowance::run_out(gave_up);
        } else if self.best.try_reserve(1).is_err() {
            allowance::run_out(Error::OutOfMemory { bytes: self.bytes() as u64 });
        } else {
            self.next_check = self.best.capacity().min(limit.saturating_add(1));
            return true;
        }
        self.next_check = 0;
        false
    }

    #[inline]
    fn check_limits(&self, most_states: usize) -> Result<(), Error> {
        if self.best.len() > most_states || self.moves_tried / MOVES_PER_STATE > most_states {
            let states = self.best.len().min(most_states) as u64;
            return Err(Error::GaveUp { strategy: self.strategy.to_owned(), states });
        }
        Ok(())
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

    /// Makes room in the search's queue for the moves of one more value. A search that
    /// calls this gives up at once, and its queue cannot abort the process for want of memory.
    #[inline]
    pub fn make_room_or_give_up(
        &mut self,
        puzzle: &Puzzle,
        reserve_in_queue: impl FnOnce(usize) -> Result<(), TryReserveError>,
    ) -> Result<(), Error> {
        self.check_limits(puzzle.most_states())?;
        self.is_asked = true;
        let moves = if puzzle.has_fixed_moves() { puzzle.moves().len() } else { 100 };
        if reserve_in_queue(moves).is_err() {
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
