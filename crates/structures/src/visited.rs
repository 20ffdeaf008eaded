//! What every search remembers, and when it gives up.

use std::hash::BuildHasher;
use std::ops::RangeInclusive;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use makeone_core::{Error, Limit, Observer, Puzzle, Route, Work, try_table};
use rustc_hash::FxBuildHasher;

/// For each state that a search may find, it may try so many moves that lead to a known one.
pub const MOVES_PER_STATE: usize = 20;
/// Clearing so many bytes of an array takes about as long as hashing one value does.
const ARRAY_BYTES_PER_VALUE: u64 = 512;
const MAX_ARRAY_BYTES: u64 = 256 << 20;
/// Room for a small search, which then never has to grow.
const FIRST_ROOM: u64 = 56;
/// The parent in the cell of a value that has not been found.
const NONE: u32 = u32::MAX;

/// A search's visited set and parent map. For each value that has been found it keeps the *parent*,
/// from which it was reached, and the cost `C` of that way. A search by levels keeps no costs.
///
/// It begins as a hash map, and becomes an array once that is the quicker. Past the puzzle's budget
/// of states or of moves it returns [`Error::GaveUp`].
#[derive(Clone, Debug)]
pub struct Visited<C: Copy = ()> {
    strategy: &'static str,
    origin: u64,
    /// The values that the array would have a cell for.
    values: RangeInclusive<u64>,
    /// One of these two is empty. In the array, a parent is the number of its cell.
    map: HashTable<(u64, Arrival<C, u64>)>,
    array: Vec<Arrival<C, u32>>,
    found: usize,
    /// Once so many values are found, it must make room, or give up.
    room: usize,
    max_states: usize,
    moves_left: usize,
    peak_bytes: usize,
}

/// Packed, since a wide cost would otherwise be padded by half as much again.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(4))]
struct Arrival<C: Copy, P: Copy> {
    cost: C,
    parent: P,
}

#[inline]
fn hash_of<T>((value, _): &(u64, T)) -> u64 {
    FxBuildHasher.hash_one(value)
}

impl<C: Copy + Ord, P: Copy> Arrival<C, P> {
    #[inline]
    fn improve(&mut self, cost: C, parent: P) -> bool {
        let is_cheaper = cost < { self.cost };
        if is_cheaper {
            *self = Self { cost, parent };
        }
        is_cheaper
    }
}

impl<C: Copy + Ord + Default> Visited<C> {
    /// The visited set of a search from `start`, which holds that value alone.
    pub fn new(strategy: &'static str, puzzle: &Puzzle, start: u64) -> Self {
        Self::among(
            strategy,
            puzzle.max_states(),
            start,
            puzzle.values_on_the_way(&(start..=start)),
        )
    }

    /// The visited set of any search from `origin` that expects to keep among `values`.
    pub fn among(
        strategy: &'static str,
        max_states: usize,
        origin: u64,
        values: RangeInclusive<u64>,
    ) -> Self {
        let room = (values.end() - values.start()).clamp(2, FIRST_ROOM) as usize;
        let mut map = HashTable::with_capacity(room);
        let first = (origin, Arrival { cost: C::default(), parent: origin });
        map.insert_unique(hash_of(&first), first, hash_of);
        let (array, moves_left) = (Vec::new(), max_states.saturating_mul(MOVES_PER_STATE));
        Self {
            strategy,
            origin,
            values,
            map,
            array,
            found: 1,
            room: 0,
            max_states,
            moves_left,
            peak_bytes: 0,
        }
    }

    /// Keeps the way to `value` from `parent` if no known way is as cheap, and says if it did.
    #[inline(always)]
    pub fn relax(&mut self, value: u64, parent: u64, cost: C) -> Result<bool, Error> {
        let is_cheaper = if let Some(cell) = self.cell_of(value) {
            let parent = parent.wrapping_sub(*self.values.start()) as u32;
            let known = &mut self.array[cell];
            if known.parent == NONE {
                *known = Arrival { cost, parent };
                return self.count_a_value();
            }
            known.improve(cost, parent)
        } else {
            if !self.array.is_empty() {
                self.go_back_to_the_map()?;
            }
            let new = (value, Arrival { cost, parent });
            match self.map.entry(hash_of(&new), |known| known.0 == value, hash_of) {
                Entry::Occupied(known) => known.into_mut().1.improve(cost, parent),
                Entry::Vacant(entry) => {
                    entry.insert(new);
                    return self.count_a_value();
                }
            }
        };
        self.moves_left = self.moves_left.checked_sub(1).ok_or_else(|| self.gave_up())?;
        Ok(is_cheaper)
    }

    #[inline(always)]
    fn count_a_value(&mut self) -> Result<bool, Error> {
        self.found += 1;
        if self.found >= self.room {
            self.make_room()?;
        }
        Ok(true)
    }

    #[cold]
    fn gave_up(&self) -> Error {
        Error::GaveUp {
            strategy: self.strategy.to_owned(),
            states: self.found.min(self.max_states) as u64,
        }
    }

    #[cold]
    fn make_room(&mut self) -> Result<(), Error> {
        if self.found > self.max_states {
            return Err(self.gave_up());
        }
        let (first, last) = (*self.values.start(), *self.values.end());
        let array_bytes = (last - first).saturating_mul(size_of::<Arrival<C, u32>>() as u64);
        let map_bytes = self.map.allocation_size();
        // The map is about to grow, and then to be filled.
        let pays = array_bytes
            <= MAX_ARRAY_BYTES.min(2 * ARRAY_BYTES_PER_VALUE * self.map.capacity() as u64);
        let is_full = self.found == self.map.capacity();
        let is_new = self.found == 2;

        if (is_full || is_new) && pays && self.map.iter().all(|it| self.values.contains(&it.0)) {
            self.array = try_table(Arrival { cost: C::default(), parent: NONE }, last - first)?;
            for (value, Arrival { cost, parent }) in std::mem::take(&mut self.map) {
                self.array[(value - first) as usize] =
                    Arrival { cost, parent: (parent - first) as u32 };
            }
        } else if is_full {
            // While it is small it grows fourfold, since growing takes longer than a small search does.
            let more = if self.found < 1000 { 3 * self.found } else { 1 };
            self.map.try_reserve(more, hash_of).map_err(|_| Limit::OutOfMemory)?;
        }
        if self.bytes_held() > map_bytes {
            self.peak_bytes = self.peak_bytes.max(self.bytes_held() + map_bytes);
        }
        let capacity = if self.array.is_empty() { self.map.capacity() } else { usize::MAX };
        self.room = capacity.min(self.max_states.saturating_add(1));
        Ok(())
    }

    /// A value has turned up that the array has no cell for.
    #[cold]
    fn go_back_to_the_map(&mut self) -> Result<(), Error> {
        self.map.try_reserve(self.found + 1, hash_of).map_err(|_| Limit::OutOfMemory)?;
        let found = self.values.clone().filter_map(|value| Some((value, self.arrival_at(value)?)));
        for entry in found.collect::<Vec<_>>() {
            self.map.insert_unique(hash_of(&entry), entry, hash_of);
        }
        (self.array, self.room) = (Vec::new(), 0);
        Ok(())
    }

    #[inline]
    fn cell_of(&self, value: u64) -> Option<usize> {
        let cell = value.wrapping_sub(*self.values.start());
        (cell < self.array.len() as u64).then_some(cell as usize)
    }

    #[inline]
    fn arrival_at(&self, value: u64) -> Option<Arrival<C, u64>> {
        let Some(cell) = self.cell_of(value) else {
            return Some(self.map.find(hash_of(&(value, ())), |known| known.0 == value)?.1);
        };
        let Arrival { cost, parent } = self.array[cell];
        (parent != NONE).then(|| Arrival { cost, parent: self.values.start() + u64::from(parent) })
    }

    /// The cost of the best known way to `value`, if it has been found.
    #[inline]
    pub fn cost_to(&self, value: u64) -> Option<C> {
        self.arrival_at(value).map(|arrival| arrival.cost)
    }

    /// Whether a way to `value` is known that costs less than `cost`.
    #[inline]
    pub fn knows_cheaper(&self, value: u64, cost: C) -> bool {
        self.cost_to(value).is_some_and(|known| known < cost)
    }

    /// Whether `value` has been found.
    #[inline]
    pub fn contains(&self, value: u64) -> bool {
        self.arrival_at(value).is_some()
    }

    /// How many values have been found.
    #[inline]
    pub fn found(&self) -> usize {
        self.found
    }

    /// `value`, its parent, and so on to the origin.
    pub fn back_from(&self, value: u64) -> impl Iterator<Item = u64> + '_ {
        let parent_of = |&n: &u64| Some(self.arrival_at(n).filter(|_| n != self.origin)?.parent);
        std::iter::successors(Some(value), parent_of)
    }

    /// The route from the origin to `end`: the parents from `end` back, reversed.
    pub fn retrace(&self, puzzle: &Puzzle, end: u64, observer: &mut impl Observer) -> Route {
        let values: Vec<u64> = self.back_from(end).collect();
        observer.note(Work::Hold { bytes: values.capacity() * size_of::<u64>() });
        if observer.is_listening() {
            for &[next, n] in values.array_windows() {
                observer.note(Work::Follow { n, next });
            }
        }
        puzzle.route_through(self.origin, values.into_iter().rev().skip(1))
    }

    /// The most memory that it has held.
    pub fn bytes(&self) -> usize {
        self.peak_bytes.max(self.bytes_held())
    }

    /// The memory that it holds now.
    pub fn bytes_held(&self) -> usize {
        self.map.allocation_size() + size_of_val(&*self.array)
    }
}

impl Visited {
    /// Notes that `value` was reached from `parent`, unless it is known. Says if it is new.
    #[inline(always)]
    pub fn insert(&mut self, value: u64, parent: u64) -> Result<bool, Error> {
        self.relax(value, parent, ())
    }
}

/// Gives up once a search has found too many `states`. A search of the classic kind always ends,
/// so it has no budget but that of [`Puzzle::giving_up_after`].
#[inline]
pub fn check_states(strategy: &str, puzzle: &Puzzle, states: usize) -> Result<(), Error> {
    let limit = puzzle.max_states();
    if states > limit {
        return Err(Error::GaveUp { strategy: strategy.to_owned(), states: limit as u64 });
    }
    Ok(())
}
